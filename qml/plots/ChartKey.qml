pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// What the colours of a chart's curves stand for.
Flow {
    id: root

    required property ChartViewModel plot

    objectName: "chartKey"

    Repeater {
        model: root.plot.keyLabels

        StageLabel {
            id: entry

            required property int index
            required property string modelData

            width: Math.min(Math.ceil(oneLine.advanceWidth) + leftPadding + rightPadding + 1, root.width)
            leftPadding: 19
            rightPadding: 10
            text: modelData
            wrapMode: width < root.width ? Text.NoWrap : Text.Wrap
            color: Theme.text
            Accessible.role: Accessible.StaticText
            Accessible.name: text

            TextMetrics {
                id: oneLine

                font: entry.font
                text: entry.text
            }

            Rectangle {
                y: Math.round(0.6 * entry.font.pixelSize)
                width: 15
                height: 4
                radius: 2
                color: root.plot.keyColors[entry.index] ?? Theme.text
            }
        }
    }
}
