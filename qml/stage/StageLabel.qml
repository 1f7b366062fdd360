import QtQuick
import Pendula.ViewModels
import Pendula.Views

Note {
    font.pixelSize: Theme.smallTextSize * Theme.emphasis
}
