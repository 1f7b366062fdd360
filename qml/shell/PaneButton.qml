import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Makes a small pane the large one, and lets the large one fill the window.
ActionButton {
    id: root

    required property PanesViewModel panes
    required property Arrangement arrangement
    required property int pane
    readonly property bool isLarge: panes.large === pane

    objectName: "enlarge"
    text: !isLarge ? qsTr("Make this pane the large one") : arrangement.filled ? qsTr("Show the other panes") : qsTr("Fill the window")
    iconName: !isLarge ? "expand" : arrangement.filled ? "shrink" : "fill"
    onClicked: {
        arrangement.wantsFilled = isLarge && !arrangement.filled;
        panes.large = pane;
    }
}
