pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The controls that a lesson's step asks for.
Column {
    id: root

    required property AppViewModel app
    readonly property list<string> wanted: app.lesson.controls

    objectName: "stepControls"
    Layout.fillWidth: true
    visible: wanted.length > 0
    spacing: 4

    Repeater {
        model: Array.from(root.wanted).filter(key => root.app.controls.parameter(key) !== null)

        ParameterControl {
            required property string modelData

            width: root.width
            parameter: root.app.controls.parameter(modelData)
            headed: false
        }
    }

    Repeater {
        model: root.wanted.includes("modes") ? 1 : 0

        ModeList {
            width: root.width
            controls: root.app.controls
        }
    }

    Repeater {
        model: root.wanted.includes("damping_kinds") ? 1 : 0

        DampingKinds {
            width: root.width
            controls: root.app.controls
        }
    }

    Repeater {
        model: root.wanted.includes("fit") ? 1 : 0

        FitControls {
            width: root.width
            notebook: root.app.notebook
        }
    }

    Repeater {
        model: root.wanted.includes("repeats") ? 1 : 0

        RepeatControls {
            width: root.width
            analysis: root.app.notebook.analysis
        }
    }

    Repeater {
        model: root.wanted.includes("lines") ? 1 : 0

        LineControls {
            width: root.width
            analysis: root.app.notebook.analysis
        }
    }
}
