pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The instruments and labels that lie over the pendulums.
Item {
    id: root

    required property OverlaysViewModel overlays
    required property bool hasInstruments

    Repeater {
        model: root.hasInstruments ? 4 : 0

        Arrow {
            required property int index

            objectName: "arrow" + (index + 1)
            arrow: root.overlays.arrows[index]
            tag: root.overlays.tag(index)
            textSize: root.overlays.textSize
            color: Theme.measures[index]
        }
    }

    Lazy {
        wanted: root.overlays.hasRuler

        Ruler {
            width: root.width
            height: root.height
            visible: root.overlays.hasRuler
            overlays: root.overlays
        }
    }

    Tag {
        tag: root.overlays.tag(OverlaysViewModel.GhostName)
        textSize: 0.9 * root.overlays.textSize
        ink: Theme.dimText
        bold: false
    }
}
