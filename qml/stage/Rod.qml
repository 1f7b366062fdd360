import QtQuick
import Pendula.ViewModels

// Painted once, then only stretched, turned and moved: repainting each frame costs far more.
Canvas {
    id: root

    required property LinkViewModel link
    readonly property color color: link.pendulum === 0 ? Theme.text : Theme.dimText
    readonly property real thickness: (link.pendulum === 0 ? 4 : 3) * Theme.emphasis

    x: link.joint.x
    y: link.joint.y - height / 2
    width: 64
    height: Math.ceil(thickness) + 4 // The clear margin smooths the edges when it is turned.

    transform: [
        Scale {
            xScale: root.link.length / root.width
        },
        Rotation {
            origin.y: root.height / 2
            angle: root.link.direction
        }
    ]

    onColorChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.fillStyle = root.color;
        pen.fillRect(0, (height - root.thickness) / 2, width, root.thickness);
    }
}
