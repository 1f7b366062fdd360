import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels

// Shows whenever there is more to see, since a finger cannot hover.
ScrollBar {
    policy: size < 0.998 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    minimumSize: 0.1

    contentItem: Rectangle {
        implicitWidth: 5
        implicitHeight: 5
        radius: 2
        color: Theme.dimText
    }
}
