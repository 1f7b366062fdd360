import QtQuick
import Pendula.ViewModels

Rectangle {
    anchors.fill: parent
    color: "transparent"
    radius: Theme.radius
    border.color: Theme.text
    border.width: 2
}
