import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A grip on an instrument, for a finger or the arrow keys.
Item {
    id: root

    required property point at

    signal dragged(point to)
    signal nudged(int right, int up)
    signal entered

    x: at.x - width / 2
    y: at.y - height / 2
    width: Theme.target
    height: width
    activeFocusOnTab: true
    Accessible.role: Accessible.Grip
    Keys.onReturnPressed: entered()
    Keys.onEnterPressed: entered()
    Keys.onPressed: event => {
        const far = event.modifiers & Qt.ShiftModifier ? 10 : 1;
        const right = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
        const up = (event.key === Qt.Key_Up) - (event.key === Qt.Key_Down);
        event.accepted = right !== 0 || up !== 0;
        if (event.accepted)
            root.nudged(far * right, far * up);
    }

    Rectangle {
        anchors.centerIn: parent
        width: 20
        height: 20
        radius: 4
        color: "transparent"
        border.color: Theme.measures[3]
        border.width: 3
    }
    FocusRing {
        visible: root.activeFocus
    }
    MouseArea {
        property point offset

        anchors.fill: parent
        preventStealing: true
        cursorShape: Qt.SizeAllCursor
        onPressed: mouse => offset = Qt.point(mouse.x - width / 2, mouse.y - height / 2)
        onPositionChanged: mouse => {
            const stage = root.parent;
            const to = mapToItem(stage, mouse.x - offset.x, mouse.y - offset.y);
            root.dragged(Qt.point(Math.max(0, Math.min(to.x, stage.width)), Math.max(0, Math.min(to.y, stage.height))));
        }
    }
}
