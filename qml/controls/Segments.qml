pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One of a few options, each a tap away.
Rectangle {
    id: root

    required property string label
    required property list<string> options
    required property int current

    signal chosen(int index)

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.target
    radius: Theme.radius
    color: Theme.field
    border.color: Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 0

        Repeater {
            model: root.options

            KeyButton {
                id: option

                required property int index
                required property string modelData
                readonly property bool selected: index === root.current

                Layout.fillWidth: true
                implicitWidth: Math.max(Theme.target, metrics.advanceWidth + 18)
                implicitHeight: Theme.target
                text: modelData
                Accessible.role: Accessible.RadioButton
                Accessible.checked: selected
                onClicked: root.chosen(index)

                contentItem: PlainText {
                    text: option.text
                    horizontalAlignment: Text.AlignHCenter
                    color: option.selected ? Theme.background : Theme.text
                    font.bold: option.selected
                }

                Rectangle {
                    z: -1
                    anchors.fill: parent
                    anchors.margins: 3
                    radius: Theme.radius - 3
                    visible: option.selected || option.down
                    color: option.selected ? Theme.accent : Theme.pressed
                }

                // Measured in bold, so that choosing moves nothing.
                TextMetrics {
                    id: metrics

                    text: option.text
                    font.pixelSize: Theme.textSize
                    font.bold: true
                }
            }
        }
    }
}
