import QtQuick
import Pendula.ViewModels
import Pendula.Views

// One link of the pendulum that the small-angle formula predicts.
Item {
    id: root

    required property RodViewModel link

    visible: link.shown

    Rod {
        dashed: true
        link: root.link
    }
    Rectangle {
        objectName: "ghostBob"
        x: root.link.bob.x - radius
        y: root.link.bob.y - radius
        width: 2 * radius
        height: width
        radius: Math.round(root.link.radius) + 3
        color: Theme.line
        border.color: Theme.dimText
    }
}
