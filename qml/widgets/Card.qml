import QtQuick
import Pendula.ViewModels

Rectangle {
    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.outline
}
