import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property AppViewModel app
    readonly property ControlsViewModel controls: app.controls
    readonly property bool hasModes: !app.simple

    ParameterControl {
        Layout.fillWidth: true
        parameter: root.controls.parameter("sweep")
    }

    SweepControls {
        visible: root.app.chaos.showsSweep && !root.app.chaos.open
        app: root.app
    }

    ParameterList {
        model: root.controls.toolsTab
    }

    DampingKinds {
        controls: root.controls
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
