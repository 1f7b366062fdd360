import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Plain text that wraps, and takes no room while it is empty.
PlainText {
    property string words

    Layout.fillWidth: true
    text: Theme.unbroken(words)
    visible: text !== ""
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
