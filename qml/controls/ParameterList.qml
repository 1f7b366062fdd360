pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A Column, since a layout of Qt 6.4 crashes when a Repeater in it changes (QTBUG-111792).
Column {
    id: root

    property alias model: rows.model

    Layout.fillWidth: true
    spacing: 4

    Repeater {
        id: rows

        ParameterControl {
            required property ParameterViewModel modelData

            width: root.width
            parameter: modelData
        }
    }
}
