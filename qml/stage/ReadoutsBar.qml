import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The numbers of the present. On a small screen they fold to one line, which a tap unfolds.
Item {
    id: root

    required property ReadoutsViewModel readouts
    required property bool folds
    property bool unfolded: false
    readonly property bool folded: folds && !unfolded
    // Its button reaches higher than its words.
    readonly property real coveredHeight: folded ? line.height + 2 : all.height

    objectName: "readouts"
    height: Math.max(coveredHeight, folds ? Theme.target : 0)

    AllReadouts {
        id: all

        visible: !root.folded
        y: root.height - height
        width: root.width
        readouts: root.readouts
    }

    StageLabel {
        id: line

        visible: root.folded
        y: root.height - height - 2
        width: root.width - 4
        height: Math.ceil(1.4 * font.pixelSize)
        text: visible ? root.readouts.brief : ""
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
    }

    KeyButton {
        visible: root.folds
        anchors.fill: parent
        text: root.unfolded ? qsTr("Fewer readouts") : qsTr("All readouts")
        Accessible.description: root.readouts.brief
        onClicked: root.unfolded = !root.unfolded
    }
}
