import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels

TextField {
    id: root

    property bool refused: false

    implicitWidth: 96 * Theme.textScale
    implicitHeight: Theme.target
    leftPadding: 8
    rightPadding: 8
    color: Theme.text
    placeholderTextColor: Theme.dimText
    selectionColor: Theme.accent
    selectedTextColor: Theme.background
    selectByMouse: true
    font.pixelSize: Theme.textSize

    background: Rectangle {
        radius: Theme.radius
        color: root.enabled ? Theme.field : "transparent"
        border.color: root.refused ? Theme.error : root.activeFocus ? Theme.text : Theme.edge
        border.width: root.refused || root.activeFocus ? 2 : 1
    }
}
