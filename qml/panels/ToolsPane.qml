pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property ControlsViewModel controls

    ParameterList {
        model: root.controls.toolsTab
    }
    Heading {
        topPadding: 6
        text: qsTr("Normal modes")
    }
    Column {
        Layout.fillWidth: true
        spacing: 4

        Repeater {
            model: root.controls.modes

            ActionButton {
                required property int index
                required property string modelData

                objectName: "mode" + (index + 1)
                width: root.width - 2 * root.padding
                text: modelData
                framed: true
                onClicked: root.controls.startInMode(index)
            }
        }
    }
    Note {
        Layout.fillWidth: true
        text: root.controls.modesNote
    }
}
