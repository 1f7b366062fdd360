pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// How pendulum B differs from A; or, while there is none, the way to add it.
Column {
    id: root

    required property ControlsViewModel controls
    required property DocumentViewModel document
    // They stay while a perturbation passes through zero.
    property bool opened: false
    readonly property bool shown: controls.hasTwin || opened

    Layout.fillWidth: true
    topPadding: 8
    spacing: 4

    ActionButton {
        visible: !root.shown
        width: root.width
        text: qsTr("Add a twin")
        framed: true
        onClicked: root.controls.addTwin()
    }

    Item {
        visible: root.shown
        width: root.width
        height: Math.max(heading.height, remove.height)

        Heading {
            id: heading

            width: remove.x
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Pendulum B differs by")
        }

        ActionButton {
            id: remove

            x: root.width - width
            text: qsTr("Remove the twin")
            iconName: "close"
            onClicked: {
                root.opened = false;
                if (root.controls.hasTwin)
                    root.controls.removeTwin();
            }
        }
    }

    Lazy {
        wanted: root.shown

        ParameterControl {
            visible: root.shown
            width: root.width
            parameter: root.controls.parameter("perturbation")
        }
    }

    Lazy {
        wanted: root.shown

        OverrideList {
            visible: root.shown
            width: root.width
            controls: root.controls
        }
    }

    Connections {
        function onReplaced(): void {
            root.opened = false;
        }

        target: root.document
    }

    Connections {
        function onAboutToChange(): void {
            root.opened = true;
        }

        target: root.controls.parameter("perturbation")
    }
}
