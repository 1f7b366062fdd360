pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A dial about the pivot, with a plumb line and an arm that reads an angle.
Item {
    id: root

    required property OverlaysViewModel overlays
    // The degrees to either side that have marks.
    required property int widest
    readonly property real radius: overlays.dialRadius
    readonly property TagViewModel reading: overlays.tag(OverlaysViewModel.ArmReading)

    function pointAt(angle: real, distance: real): point {
        return Qt.point(root.overlays.dialCentre.x + distance * Math.sin(angle), root.overlays.dialCentre.y + distance * Math.cos(angle));
    }

    Canvas {
        readonly property string look: `${Theme.dimText} ${root.widest} ${root.radius}`

        x: Math.round(root.overlays.dialCentre.x - width / 2)
        y: Math.round(root.overlays.dialCentre.y - height / 2)
        width: 2 * root.radius + 4
        height: width
        onLookChanged: requestPaint()
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.translate(width / 2, height / 2);
            pen.strokeStyle = Theme.dimText;
            for (let y = 10; y < root.radius - 14; y += 8) {
                pen.moveTo(0, y);
                pen.lineTo(0, y + 4);
            }
            pen.rotate(-root.widest * Math.PI / 180);
            for (let degrees = -root.widest; degrees <= root.widest; degrees += 5) {
                pen.moveTo(0, root.radius);
                pen.lineTo(0, root.radius - (degrees % 30 === 0 ? 14 : degrees % 10 === 0 ? 9 : 5));
                pen.rotate(Math.PI / 36);
            }
            pen.stroke();
        }
    }
    Repeater {
        model: 12

        Tag {
            required property int index

            tag: root.overlays.tag(OverlaysViewModel.FirstNumeral + index)
            textSize: 0.85 * root.overlays.textSize
            padding: Qt.size(0, 0)
            color: "transparent"
            ink: Theme.dimText
            bold: false
        }
    }

    Rectangle {
        x: root.overlays.dialCentre.x - 1
        y: root.overlays.dialCentre.y
        width: 2
        height: root.radius + 38
        color: Theme.measures[3]
        antialiasing: true
        transformOrigin: Item.Top
        rotation: -root.overlays.arm * 180 / Math.PI
    }
    Tag {
        objectName: "protractorReading"
        tag: root.reading
        textSize: root.overlays.textSize
        border.color: Theme.measures[3]
        border.width: 1
    }

    Handle {
        objectName: "protractorArm"
        at: root.pointAt(root.overlays.arm, root.radius + 48)
        Accessible.name: qsTr("Protractor at %1").arg(root.reading.text)
        Accessible.description: qsTr("Left and right turn its arm. Enter lays it on the first rod.")
        onDragged: to => root.overlays.pointArmAt(to)
        onNudged: (right, up) => root.overlays.turnArm(right + up)
        onEntered: root.overlays.layArmOnRod()
    }
}
