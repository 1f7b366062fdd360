import QtQuick
import Pendula.ViewModels
import Pendula.Views

Meter {
    id: root

    required property MetersViewModel meters

    objectName: "gate"
    title: qsTr("Period")

    Digits {
        text: root.meters.periodA
    }
    Digits {
        text: root.meters.periodB
        color: Theme.b
    }
    StageLabel {
        width: root.innerWidth
        text: Theme.unbroken(root.meters.periodNote)
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
