import QtQuick
import Pendula.ViewModels
import Pendula.Views

// An instrument's reading, legible over a trail.
Card {
    id: root

    required property point centre
    property alias text: words.text

    x: Math.round(centre.x - width / 2)
    y: Math.round(centre.y - height / 2)
    width: words.width + 12
    height: words.height + 4
    radius: 5
    color: Theme.field
    border.color: Theme.measures[3]

    PlainText {
        id: words

        anchors.centerIn: parent
        font.pixelSize: Theme.textSize * Theme.emphasis
        font.bold: true
    }
}
