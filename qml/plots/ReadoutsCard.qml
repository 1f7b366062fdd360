pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property ReadoutsViewModel readouts
    readonly property bool both: readouts.valuesA.length > 0 && readouts.valuesB.length > 0
    readonly property real cellWidth: Math.min(120 * Theme.emphasis, column.width * (both ? 0.38 : 0.6))
    readonly property int textSize: Math.max(Theme.smallTextSize, Math.min(Theme.textSize * Theme.emphasis, column.width / (both ? 18 : 13)))

    component Cell: PlainText {
        horizontalAlignment: Text.AlignRight
        font.bold: true
    }

    objectName: "readouts"
    implicitHeight: pane.contentHeight

    ScrollPane {
        id: pane

        anchors.fill: parent

        Column {
            id: column

            Layout.fillWidth: true

            PlainText {
                text: root.readouts.mode
                font.pixelSize: Theme.textSize * Theme.emphasis
                font.bold: true
            }

            StageLabel {
                width: parent.width
                bottomPadding: 4
                text: root.readouts.method
            }

            Row {
                anchors.right: parent.right
                visible: root.readouts.valuesB.length > 0

                Cell {
                    visible: root.both
                    width: root.cellWidth
                    font.pixelSize: root.textSize
                    color: Theme.a
                    text: "A"
                }

                Cell {
                    width: root.cellWidth
                    font.pixelSize: root.textSize
                    color: Theme.b
                    text: "B"
                }
            }

            Repeater {
                model: root.readouts.labels

                Row {
                    id: row

                    required property int index
                    required property string modelData

                    Accessible.role: Accessible.StaticText
                    Accessible.name: `${modelData} ${a.text} ${b.text}`

                    PlainText {
                        width: column.width - root.cellWidth * (root.both ? 2 : 1)
                        text: row.modelData
                        color: Theme.dimText
                        wrapMode: Text.Wrap
                        font.pixelSize: root.textSize
                    }

                    Cell {
                        id: a

                        visible: text !== ""
                        width: root.cellWidth
                        font.pixelSize: root.textSize
                        text: root.readouts.valuesA[row.index] ?? ""
                    }

                    Cell {
                        id: b

                        visible: text !== ""
                        width: root.cellWidth
                        font.pixelSize: root.textSize
                        text: root.readouts.valuesB[row.index] ?? ""
                    }
                }
            }
        }
    }
}
