pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The five controls of the simple level, for one pendulum or the other.
Column {
    id: root

    required property ControlsViewModel controls
    required property bool roomy
    property bool wantsB: false
    readonly property bool ofB: wantsB && controls.hasTwin

    Layout.fillWidth: true
    spacing: roomy ? 0 : 4

    Row {
        bottomPadding: 6

        Segments {
            objectName: "pendulumChoices"
            width: root.width - (remove.visible ? remove.width : 0)
            label: qsTr("Pendulum")
            options: root.controls.hasTwin ? [qsTr("Pendulum A"), qsTr("Pendulum B")] : [qsTr("Pendulum A"), qsTr("Add another")]
            padding: 5
            current: root.ofB ? 1 : 0
            onChosen: index => {
                root.wantsB = index === 1;
                if (root.wantsB && !root.controls.hasTwin)
                    root.controls.addTwin();
            }
        }

        ActionButton {
            id: remove

            visible: root.ofB
            text: qsTr("Remove pendulum B")
            iconName: "close"
            onClicked: root.controls.removeTwin()
        }
    }

    Repeater {
        model: ["length1", "mass1", "theta1", "damping", "gravity"]

        ParameterControl {
            required property string modelData

            width: root.width
            // Both hang on one planet, unless a file has said otherwise.
            parameter: root.controls.parameter(root.ofB && (modelData !== "gravity" || root.controls.bHasOwnGravity) ? "b." + modelData : modelData)
            headed: false
            roomy: root.roomy
            shortestSlider: 120
        }
    }
}
