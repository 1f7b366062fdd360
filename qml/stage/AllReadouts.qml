pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The numbers of the present. Where there are two pendulums, A's stand above B's.
Flow {
    id: root

    required property ReadoutsViewModel readouts
    readonly property bool both: readouts.valuesA.length > 0 && readouts.valuesB.length > 0
    readonly property int textSize: (Theme.textSize - 1) * Theme.emphasis

    component Cell: PlainText {
        visible: text !== ""
        font.bold: true
    }

    spacing: 2

    PlainText {
        rightPadding: 16
        text: root.readouts.mode + (root.readouts.method === "" ? "" : (root.both ? "\n" : " · ") + root.readouts.method)
        color: Theme.dimText
        font.pixelSize: root.textSize
    }
    Column {
        visible: root.readouts.valuesB.length > 0
        rightPadding: 10

        Cell {
            font.pixelSize: root.textSize
            color: Theme.a
            text: root.both ? "A" : ""
        }
        Cell {
            font.pixelSize: root.textSize
            color: Theme.b
            text: "B"
        }
    }
    Repeater {
        model: root.visible ? root.readouts.labels : []

        Row {
            id: row

            required property int index
            required property string modelData

            // A word that is read from the right has its value on its left.
            layoutDirection: Theme.rightToLeft ? Qt.RightToLeft : Qt.LeftToRight
            spacing: 5
            rightPadding: 12
            Accessible.role: Accessible.StaticText
            Accessible.name: `${modelData} ${a.text} ${b.text}`

            PlainText {
                height: values.height
                text: row.modelData
                color: Theme.dimText
                font.pixelSize: root.textSize
            }
            Column {
                id: values

                // It only ever grows, so that nothing jumps as digits come and go.
                property real widest: 0

                width: Math.max(widest, (row.index === root.readouts.labels.length - 1 ? 5.6 : 3.8) * root.textSize)
                onImplicitWidthChanged: widest = Math.max(widest, implicitWidth)

                Cell {
                    id: a

                    x: Theme.rightToLeft ? values.width - width : 0
                    font.pixelSize: root.textSize
                    text: row.index < root.readouts.valuesA.length ? root.readouts.valuesA[row.index] : ""
                }
                Cell {
                    id: b

                    x: Theme.rightToLeft ? values.width - width : 0
                    font.pixelSize: root.textSize
                    text: row.index < root.readouts.valuesB.length ? root.readouts.valuesB[row.index] : ""
                }
            }
        }
    }
}
