import QtQuick
import Pendula.ViewModels
import Pendula.Views

TouchSlider {
    id: root

    required property ParameterViewModel parameter

    objectName: parameter.key + "Slider"
    enabled: !parameter.locked
    opacity: enabled ? 1 : 0.4
    value: parameter.position
    Accessible.name: parameter.label
    Accessible.description: parameter.text

    // Unlike onValueChanged, this stays silent when undo moves the handle.
    onMoved: parameter.moveTo(value)
    onPressedChanged: parameter.setGestureActive(pressed)
    onNudged: steps => root.parameter.nudge(steps)
}
