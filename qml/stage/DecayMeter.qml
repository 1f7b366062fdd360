pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

Meter {
    id: root

    required property MetersViewModel meters

    objectName: "decayMeter"
    width: Math.round((compact ? 150 : 200) * unit)
    title: meters.decayTitle

    Repeater {
        model: root.meters.decayLines.length

        Digits {
            required property int index

            width: root.innerWidth
            text: root.meters.decayLines[index] ?? ""
            font.pixelSize: (root.compact ? 15 : 20) * root.unit
            Accessible.description: root.meters.decayNote
        }
    }

    StageLabel {
        visible: !root.compact
        width: root.innerWidth
        text: root.meters.decayNote
    }
}
