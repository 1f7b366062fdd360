import QtQuick
import Pendula.ViewModels
import Pendula.Views

PlainText {
    visible: text !== ""
    font.pixelSize: (text.length > 10 ? 20 : 26) * Theme.emphasis * Theme.textScale
    font.bold: true
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
