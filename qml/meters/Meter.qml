import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A titled card on the stage.
Card {
    id: root

    property alias title: heading.text
    default property alias items: column.data
    readonly property real innerWidth: column.width

    implicitWidth: Math.round(168 * Theme.emphasis * Theme.textScale)
    height: column.height + 16
    color: Theme.field
    border.color: Theme.line

    Column {
        id: column

        x: 10
        y: 8
        width: root.width - 2 * x
        spacing: 2

        Heading {
            id: heading

            width: column.width

            font.pixelSize: (Theme.smallTextSize + 1) * Theme.emphasis
        }
    }
}
