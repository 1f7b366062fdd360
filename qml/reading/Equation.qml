import QtQuick
import Pendula.Views

Paragraph {
    font.family: "Noto Serif"
    font.pixelSize: 20
    horizontalAlignment: Text.AlignHCenter
}
