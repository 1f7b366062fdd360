import QtQuick
import QtQuick.Layouts
import Pendula.Views

// Plain text that wraps, and takes no room while it is empty.
PlainText {
    Layout.fillWidth: true
    visible: text !== ""
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
