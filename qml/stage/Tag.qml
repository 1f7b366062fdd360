import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A label that floats on the stage, legible over a trail.
Card {
    id: root

    required property TagViewModel tag
    required property real textSize
    property alias ink: words.color
    property bool bold: true
    property size padding: Qt.size(8, 0)

    visible: tag.text !== ""
    x: Math.round(tag.centre.x - width / 2)
    y: Math.round(tag.centre.y - height / 2)
    width: words.width + padding.width
    height: words.height + padding.height
    radius: 5
    color: Theme.background
    border.width: 0

    PlainText {
        id: words

        anchors.centerIn: parent
        text: root.tag.text
        font.pixelSize: root.textSize
        font.bold: root.bold
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
