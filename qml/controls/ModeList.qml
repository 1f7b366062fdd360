pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A button for each normal mode.
Column {
    id: root

    required property ControlsViewModel controls

    Layout.fillWidth: true
    spacing: 4

    Heading {
        width: root.width
        topPadding: 6
        text: qsTr("Normal modes")
    }

    Note {
        width: root.width
        text: root.controls.modesNote
    }

    Repeater {
        model: root.controls.modes

        ActionButton {
            required property int index
            required property string modelData

            objectName: "mode" + (index + 1)
            width: root.width
            text: modelData
            framed: true
            onClicked: root.controls.startInMode(index)
        }
    }
}
