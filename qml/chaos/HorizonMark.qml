import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Lies over the timeline's track, and marks the part of the run that cannot be trusted.
Item {
    id: root

    required property TransportViewModel transport

    objectName: "horizon"
    visible: transport.horizonLabel !== ""

    Rectangle {
        id: untrusted

        x: Math.round(root.transport.horizon * root.width)
        width: root.width - x
        height: root.height
        color: Theme.b
    }
    Rectangle {
        x: untrusted.x - 1
        y: -6
        width: 3
        height: root.height - 2 * y
        color: Theme.text
    }
    StageLabel {
        x: Math.max(0, Math.min(untrusted.x - width / 2, root.width - width))
        y: -height - 7
        visible: implicitWidth <= root.width
        text: root.transport.horizonLabel
        color: Theme.text
    }
}
