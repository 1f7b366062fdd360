import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Cards of one height in a grid, under a heading.
Column {
    id: root

    required property string title
    readonly property int columns: Math.max(1, Math.floor((width + grid.spacing) / ((width < 600 ? 170 : 210) * Theme.textScale)))
    readonly property real cardWidth: Math.floor((width + grid.spacing) / columns) - grid.spacing
    readonly property real cardHeight: Array.from(grid.children).reduce((tallest, card) => Math.max(tallest, card.implicitHeight), 0)
    default property alias cards: grid.data

    spacing: 8
    bottomPadding: 20

    Heading {
        width: root.width
        text: root.title
        font.pixelSize: Theme.textSize + 1
    }

    Grid {
        id: grid

        columns: root.columns
        spacing: Theme.gap
    }
}
