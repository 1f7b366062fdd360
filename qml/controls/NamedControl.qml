pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The control with this key, which is a parameter's or else that of a set of controls.
Column {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property string key
    property bool brief: false
    readonly property ParameterViewModel parameter: app.controls.parameter(key)

    Repeater {
        model: root.parameter ? 1 : 0

        ParameterControl {
            width: root.width
            parameter: root.parameter
            brief: root.brief
        }
    }

    Repeater {
        model: root.parameter ? 0 : 1

        ControlSet {
            width: root.width
            app: root.app
            commands: root.commands
            key: root.key
        }
    }
}
