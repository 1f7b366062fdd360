import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Small print that explains what is beside it.
PlainText {
    color: Theme.dimText
    font.pixelSize: Theme.smallTextSize
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
