import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A button for a whole sentence, with optional small print below it.
KeyButton {
    id: root

    property string detail

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.gap
    verticalPadding: 10
    font.pixelSize: Theme.textSize
    Accessible.description: detail

    contentItem: Column {
        PlainText {
            width: parent.width
            text: Theme.unbroken(root.text)
            wrapMode: Text.Wrap
            color: root.selected ? Theme.background : Theme.text
            font.pixelSize: root.font.pixelSize
            font.bold: root.selected || root.detail !== ""
        }
        Note {
            width: parent.width
            visible: text !== ""
            text: Theme.unbroken(root.detail)
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.selected ? Theme.accent : root.down ? Theme.pressed : Theme.field
        border.color: Theme.edge
    }
}
