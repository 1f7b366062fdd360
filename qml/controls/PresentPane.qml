import QtQuick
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

    ParameterList {
        visible: !root.app.simple
        model: Array.of("links", "length1", "mass1", "theta1", "gravity", "damping", "perturbation").map(key => root.app.controls.parameter(key))
        headed: false
    }

    ParameterList {
        model: Array.of("show_phase", "graphs").map(key => root.app.controls.parameter(key))
    }
}
