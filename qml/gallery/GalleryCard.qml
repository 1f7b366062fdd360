import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A picture, a title and a line that says more. Without a picture it stands for a job.
KeyButton {
    id: root

    property string summary
    property CardViewModel card: null
    readonly property real pictureHeight: card ? Math.round((width - 8) * 260 / 460) : 0

    implicitHeight: words.y + words.height + Theme.gap
    Accessible.description: summary

    background: Card {
        color: root.down ? Theme.pressed : root.hovered ? Theme.field : Theme.panel
        border.color: root.hovered ? Theme.edge : Theme.outline
    }

    Rectangle {
        x: 4
        y: 4
        width: root.width - 8
        height: root.pictureHeight
        color: Theme.background

        PictureView {
            anchors.fill: parent
            picture: root.card ? root.card.picture : null
        }
    }

    Column {
        id: words

        x: Theme.gap
        y: root.pictureHeight + Theme.gap
        width: root.width - 2 * x

        PlainText {
            width: words.width
            text: root.text
            font.bold: true
            wrapMode: Text.Wrap
        }

        PlainText {
            width: words.width
            text: Theme.unbroken(root.summary)
            color: Theme.dimText
            font.pixelSize: Theme.smallTextSize
            wrapMode: Text.Wrap
        }
    }
}
