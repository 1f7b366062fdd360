pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A dial about the pivot, with a plumb line and an arm that reads an angle.
Item {
    id: root

    required property StageViewModel stage
    readonly property OverlaysViewModel overlays: stage.overlays
    readonly property real radius: Math.round(Math.min(120 * Theme.emphasis, 0.26 * Math.min(width, height)))

    function pointAt(angle: real, distance: real): point {
        return Qt.point(root.stage.pivot.x + distance * Math.sin(angle), root.stage.pivot.y + distance * Math.cos(angle));
    }

    Canvas {
        readonly property color color: Theme.dimText

        x: Math.round(root.stage.pivot.x - width / 2)
        y: Math.round(root.stage.pivot.y - height / 2)
        width: 2 * root.radius + 4
        height: width
        onColorChanged: requestPaint()
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.translate(width / 2, height / 2);
            pen.strokeStyle = color;
            for (let y = 10; y < root.radius - 14; y += 8) {
                pen.moveTo(0, y);
                pen.lineTo(0, y + 4);
            }
            for (let degrees = 0; degrees < 360; degrees += 5) {
                pen.moveTo(0, root.radius);
                pen.lineTo(0, root.radius - (degrees % 30 === 0 ? 14 : degrees % 10 === 0 ? 9 : 5));
                pen.rotate(Math.PI / 36);
            }
            pen.stroke();
        }
    }
    Repeater {
        model: 12

        StageLabel {
            required property int index
            readonly property point centre: root.pointAt(index * Math.PI / 6, root.radius + 18 * Theme.emphasis)

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            text: `${30 * Math.min(index, 12 - index)}°`
        }
    }
    Rectangle {
        x: root.stage.pivot.x - 1
        y: root.stage.pivot.y
        width: 2
        height: root.radius + 38
        color: Theme.measures[3]
        antialiasing: true
        transformOrigin: Item.Top
        rotation: -root.overlays.arm * 180 / Math.PI
    }
    Tag {
        // Above the arm, clear of the rod on which that is laid, and of its bob.
        readonly property real distance: root.radius + 92
        readonly property real aside: (Math.sin(root.overlays.arm) < 0 ? -1 : 1) * (width / 2 + 24) / distance

        objectName: "protractorReading"
        centre: root.pointAt(root.overlays.arm + aside, distance)
        text: root.overlays.armText
    }
    Handle {
        objectName: "protractorArm"
        at: root.pointAt(root.overlays.arm, root.radius + 48)
        Accessible.name: qsTr("Protractor at %1").arg(root.overlays.armText)
        Accessible.description: qsTr("Left and right turn its arm. Enter lays it on the first rod.")
        onDragged: to => root.overlays.pointArmAt(to)
        onNudged: (right, up) => root.overlays.turnArm(right + up)
        onEntered: root.overlays.layArmOnRod()
    }
}
