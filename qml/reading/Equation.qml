import QtQuick
import Pendula.ViewModels

MathView {
    color: Theme.text
    letterSize: Theme.titleSize + 1
    Accessible.role: Accessible.Equation
    Accessible.name: spoken
}
