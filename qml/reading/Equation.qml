import QtQuick
import Pendula.ViewModels

MathView {
    width: parent.width
    color: Theme.text
    letterSize: Theme.titleSize + 1
    Accessible.role: Accessible.Equation
    Accessible.name: spoken
}
