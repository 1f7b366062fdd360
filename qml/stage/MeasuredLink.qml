import QtQuick
import Pendula.ViewModels
import Pendula.Views

// One link of a real pendulum.
Item {
    id: root

    required property RodViewModel link
    readonly property color ink: Theme.measures[3 - link.link]

    visible: link.shown

    Rod {
        dashed: true
        link: root.link
        color: root.ink
    }
    Rectangle {
        objectName: "measuredBob" + (root.link.link + 1)
        x: root.link.bob.x - radius
        y: root.link.bob.y - radius
        width: 2 * radius
        height: width
        radius: Math.round(root.link.radius) + 1
        color: "transparent"
        border.color: root.ink
        border.width: 3 * Theme.emphasis
    }
}
