import QtQuick
import Pendula.ViewModels
import Pendula.Views

PlainText {
    color: Theme.dimText
    font.pixelSize: Theme.smallTextSize + 1
    font.bold: true
    wrapMode: Text.Wrap
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
