import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Repeater {
    ParameterControl {
        required property ParameterViewModel modelData

        Layout.fillWidth: true
        parameter: modelData
    }
}
