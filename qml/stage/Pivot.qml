import QtQuick
import Pendula.ViewModels

Rectangle {
    required property point centre

    x: centre.x - radius
    y: centre.y - radius
    width: 2 * radius
    height: width
    radius: Math.round(6 * Theme.emphasis)
    color: Theme.background
    border.color: Theme.text
    border.width: 2
}
