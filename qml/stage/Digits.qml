import QtQuick
import Pendula.Views

PlainText {
    visible: text !== ""
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 8
    font.bold: true
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
