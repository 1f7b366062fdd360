import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property ControlsViewModel controls
    required property bool hasModes

    ParameterList {
        model: root.controls.toolsTab
    }
    Heading {
        visible: root.hasModes
        topPadding: 6
        text: qsTr("Normal modes")
    }
    ModeList {
        visible: root.hasModes
        controls: root.controls
    }

    Note {
        Layout.fillWidth: true
        visible: root.hasModes
        text: root.controls.modesNote
    }
}
