import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A vector on a bob, and its value.
Item {
    id: root

    required property ArrowViewModel arrow
    required property color color
    readonly property real headLength: Math.min(head.width, arrow.length)

    Item {
        x: root.arrow.tail.x
        y: root.arrow.tail.y
        rotation: root.arrow.direction

        Rectangle {
            y: -height / 2
            width: root.arrow.length - 0.8 * root.headLength
            height: 4 * Theme.emphasis
            color: root.color
            antialiasing: true
        }
        Canvas {
            id: head

            readonly property color color: root.color

            x: root.arrow.length - width
            y: -height / 2
            width: Math.round(16 * Theme.emphasis)
            height: width
            transformOrigin: Item.Right
            scale: root.headLength / width
            onColorChanged: requestPaint()
            onPaint: {
                const pen = getContext("2d");
                pen.reset();
                pen.fillStyle = color;
                pen.moveTo(1, 1);
                pen.lineTo(width, height / 2);
                pen.lineTo(1, height - 1);
                pen.fill();
            }
        }
    }
    PlainText {
        x: Math.round(root.arrow.labelCentre.x - width / 2)
        y: Math.round(root.arrow.labelCentre.y - height / 2)
        text: root.arrow.label
        color: root.color
        font.pixelSize: Theme.textSize * Theme.emphasis
        font.bold: true
        Accessible.role: Accessible.StaticText
        Accessible.name: text

        // The tension's value lies on the rod.
        Rectangle {
            z: -1
            anchors.fill: parent
            radius: 4
            color: Theme.background
        }
    }
}
