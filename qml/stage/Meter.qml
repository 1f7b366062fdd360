import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A titled card on the stage.
Card {
    id: root

    // Small, whatever the user's text size.
    required property bool compact
    property alias title: heading.text
    default property alias items: column.data
    readonly property real innerWidth: column.width
    readonly property real unit: Theme.emphasis * (compact ? 1 : Theme.textScale)

    implicitWidth: Math.round((compact ? 128 : 168) * unit)
    height: column.height + 2 * column.y
    color: Theme.field
    border.color: Theme.line

    Column {
        id: column

        x: 10
        y: root.compact ? 4 : 8
        width: root.width - 2 * x
        spacing: root.compact ? 0 : 2

        Heading {
            id: heading

            width: column.width

            font.pixelSize: (root.compact ? 13 : 14) * root.unit
        }
    }
}
