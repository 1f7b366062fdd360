pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Present's drawer: the main controls, and the choice of graphs.
ScrollPane {
    id: root

    required property AppViewModel app

    SimpleControls {
        visible: root.app.simple
        controls: root.app.controls
        roomy: false
    }

    Column {
        Layout.fillWidth: true
        spacing: 4

        Repeater {
            model: root.app.simple ? [] : ["links", "length1", "mass1", "theta1", "gravity", "damping", "perturbation"]

            ParameterControl {
                required property string modelData

                width: root.width - 2 * root.padding
                parameter: root.app.controls.parameter(modelData)
                headed: false
            }
        }

        Repeater {
            model: ["show_phase", "graphs"]

            ParameterControl {
                required property string modelData

                width: root.width - 2 * root.padding
                parameter: root.app.controls.parameter(modelData)
            }
        }
    }
}
