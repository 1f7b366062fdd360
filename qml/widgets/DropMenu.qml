import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels
import Pendula.Views

Menu {
    implicitWidth: 300 * Theme.textScale
    padding: 6
    margins: 6
    modal: true
    dim: false

    delegate: MenuEntry {
    }

    background: Card {
        border.color: Theme.dimText
    }
}
