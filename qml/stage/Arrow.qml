import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A vector on a bob, and its value.
Item {
    id: root

    required property ArrowViewModel arrow
    required property TagViewModel tag
    required property real textSize
    required property color color
    readonly property real headLength: Math.min(head.width, arrow.length)

    visible: tag.text !== ""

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
    Tag {
        tag: root.tag
        textSize: root.textSize
        ink: root.color
    }
}
