pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The drive, the friction and the rods, folded away unless the scene uses them or they are wanted.
Column {
    id: root

    required property ControlsViewModel controls
    required property DocumentViewModel document
    property bool opened: false

    Layout.fillWidth: true
    topPadding: 8
    spacing: 4
    Component.onCompleted: opened = controls.usesExtras

    ActionButton {
        objectName: "extras"
        width: root.width
        text: qsTr("Drive, friction and rods")
        iconName: root.opened ? "up" : "down"
        showsText: true
        framed: true
        maximumLineCount: 2
        Accessible.description: root.opened ? qsTr("Shown") : qsTr("Folded away")
        onClicked: root.opened = !root.opened
    }

    Repeater {
        model: root.opened ? 1 : 0

        Column {
            spacing: 4

            ParameterList {
                width: root.width
                model: root.controls.extras
            }

            DampingKinds {
                width: root.width
                controls: root.controls
            }
        }
    }

    Connections {
        function onReplaced(): void {
            root.opened = root.controls.usesExtras;
        }

        target: root.document
    }
}
