import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels

// Prose of our own, so it may hold markup.
Text {
    Layout.fillWidth: true
    color: Theme.text
    font.pixelSize: Theme.textSize + 1
    lineHeight: 1.05
    textFormat: Text.RichText
    wrapMode: Text.Wrap
}
