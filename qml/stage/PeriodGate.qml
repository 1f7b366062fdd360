import QtQuick
import Pendula.ViewModels
import Pendula.Views

Meter {
    id: root

    required property MetersViewModel meters

    objectName: "gate"
    title: qsTr("Period")

    Digits {
        width: root.innerWidth
        text: root.meters.periodA || (root.compact && root.meters.periodB === "" ? "–" : "")
        font.pixelSize: (root.compact ? 17 : 26) * root.unit
        Accessible.description: root.meters.periodNote
    }
    Digits {
        width: root.innerWidth
        text: root.meters.periodB
        font.pixelSize: (root.compact ? 17 : 26) * root.unit
        color: Theme.b
    }
    StageLabel {
        visible: !root.compact
        width: root.innerWidth
        text: Theme.unbroken(root.meters.periodNote)
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
