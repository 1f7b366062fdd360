pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The control for any row of the parameter table.
Column {
    id: root

    required property ParameterViewModel parameter
    property bool labelled: true

    visible: parameter.applies
    enabled: !parameter.locked
    spacing: 4

    Heading {
        width: root.width
        topPadding: 6
        visible: text !== ""
        text: root.parameter.heading
    }

    PlainText {
        width: root.width
        wrapMode: Text.Wrap
        topPadding: 6
        visible: root.labelled && root.parameter.symbol === "" && !root.parameter.isSwitch
        text: root.parameter.label
    }

    // A Repeater of one or none, since a Loader cannot load a bound component in Qt 6.4.
    Repeater {
        model: root.parameter.choices.length > 0 ? 1 : 0

        Segments {
            objectName: root.parameter.key + "Choices"
            width: root.width
            label: root.parameter.label
            options: root.parameter.choices
            current: root.parameter.choice
            onChosen: index => root.parameter.choose(index)
        }
    }

    Repeater {
        model: root.parameter.isSwitch ? 1 : 0

        Toggle {
            objectName: root.parameter.key + "Toggle"
            width: root.width
            text: root.parameter.label
            on: root.parameter.checked
            onClicked: root.parameter.chooseNext()
        }
    }

    Repeater {
        model: root.parameter.hasSlider ? 1 : 0

        RowLayout {
            width: root.width
            spacing: 6

            PlainText {
                Layout.minimumWidth: 28 * Theme.textScale
                visible: text !== ""
                text: root.parameter.symbol
            }

            ParameterSlider {
                Layout.fillWidth: true
                parameter: root.parameter
            }

            ParameterField {
                parameter: root.parameter
            }
        }
    }

    ErrorNote {
        objectName: root.parameter.key + "Error"
        width: root.width
        text: Theme.unbroken(root.parameter.error)
    }
}
