import QtQuick
import Pendula.ViewModels
import Pendula.Views

Paragraph {
    font.family: "Noto Serif"
    font.pixelSize: Theme.titleSize + 1
    horizontalAlignment: Text.AlignHCenter
}
