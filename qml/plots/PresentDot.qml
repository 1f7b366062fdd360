import QtQuick
import Pendula.ViewModels

Rectangle {
    required property point at

    x: at.x - radius
    y: at.y - radius
    width: 2 * radius
    height: width
    radius: Math.round(6 * Theme.emphasis)
    border.width: Math.round(2 * Theme.emphasis)
}
