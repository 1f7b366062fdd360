pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A ruler whose ends snap to the pivot and the bobs.
Item {
    id: root

    required property OverlaysViewModel overlays
    readonly property TagViewModel reading: overlays.tag(OverlaysViewModel.RulerReading)
    readonly property point start: overlays.rulerStart
    readonly property point end: overlays.rulerEnd
    readonly property real direction: Math.atan2(end.y - start.y, end.x - start.x)

    Rectangle {
        id: edge

        x: root.start.x
        y: root.start.y - 1
        width: Math.hypot(root.end.x - root.start.x, root.end.y - root.start.y)
        height: 2
        color: Theme.measures[3]
        antialiasing: true
        transformOrigin: Item.Left
        rotation: root.direction * 180 / Math.PI

        Repeater {
            model: root.visible ? Math.min(200, Math.floor(edge.width / root.overlays.rulerTick + 1.001)) : 0

            Rectangle {
                required property int index

                x: index * root.overlays.rulerTick - 0.75
                width: 1.5
                height: index % 5 === 0 ? 13 : 7
                color: edge.color
                antialiasing: true
            }
        }
    }
    Tag {
        objectName: "rulerReading"
        tag: root.reading
        textSize: root.overlays.textSize
        border.color: Theme.measures[3]
        border.width: 1
    }
    Repeater {
        model: 2

        Handle {
            id: handle

            required property int index

            objectName: "rulerEnd" + (index + 1)
            at: index === 0 ? root.start : root.end
            Accessible.name: qsTr("End %1 of the ruler, which reads %2").arg(index + 1).arg(root.reading.text)
            Accessible.description: qsTr("The arrow keys move it. Enter takes it to the pivot or the next bob.")
            onDragged: to => root.overlays.dragRuler(handle.index, to)
            onNudged: (right, up) => root.overlays.nudgeRuler(handle.index, right, up)
            onEntered: root.overlays.hopRuler(index)
        }
    }
}
