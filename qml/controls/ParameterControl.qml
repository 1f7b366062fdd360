pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The control for any row of the parameter table.
Column {
    id: root

    required property ParameterViewModel parameter
    property bool labelled: true
    // With the heading of the section that it opens.
    property bool headed: true
    // The slider has a line of its own, as it also has where there is no room beside the words.
    property bool roomy: false
    // A slider that would be shorter beside its words goes below them.
    property real shortestSlider: 72

    visible: parameter.applies
    enabled: !parameter.locked
    spacing: 4

    Heading {
        width: root.width
        topPadding: 6
        visible: root.headed && text !== ""
        text: root.parameter.heading
    }

    PlainText {
        width: root.width
        wrapMode: Text.Wrap
        topPadding: 6
        visible: root.labelled && !root.parameter.hasSlider && !root.parameter.isSwitch
        text: root.parameter.label
    }

    // Repeaters of one or none, since a Loader cannot load a bound component in Qt 6.4.
    Repeater {
        model: root.parameter.hasSlider ? 1 : 0

        Item {
            id: row

            readonly property real captionWidth: root.labelled ? Math.max(natural.advanceWidth + 4, 88 * Theme.textScale) : 0
            readonly property bool inLine: !root.roomy && field.x - captionWidth >= root.shortestSlider
            readonly property bool besideField: inLine || (!root.roomy && field.x >= 150)

            width: root.width
            height: slider.y + slider.height

            TextMetrics {
                id: natural

                text: caption.text
                font: caption.font
            }

            PlainText {
                id: caption

                visible: root.labelled
                width: row.inLine ? row.captionWidth : field.x - 6
                height: row.besideField && !row.inLine ? implicitHeight : Math.max(field.height, implicitHeight)
                text: root.parameter.caption
                wrapMode: Text.Wrap
                font.bold: root.roomy
            }

            ParameterSlider {
                id: slider

                x: row.inLine ? row.captionWidth : 0
                y: row.inLine ? 0 : caption.height
                width: (row.besideField ? field.x - 4 : row.width) - x
                parameter: root.parameter
            }

            ParameterField {
                id: field

                x: row.width - width
                // It grows only once its smallest letters would hide a digit.
                width: Math.max(implicitWidth, edited ? 0 : Math.ceil(leftPadding + rightPadding + 2 + (naturalWidth - leftPadding - rightPadding) * (Theme.smallTextSize - 1) / Theme.textSize))
                y: row.besideField ? Math.round(slider.y / 2) : 0
                parameter: root.parameter
            }
        }
    }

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

    ErrorNote {
        objectName: root.parameter.key + "Error"
        width: root.width
        text: Theme.unbroken(root.parameter.error)
    }
}
