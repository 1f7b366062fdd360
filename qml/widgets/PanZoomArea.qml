import QtQuick

// Drag to pan, and pinch or turn the wheel to zoom.
Item {
    id: root

    signal panned(point by)
    signal zoomed(real factor, point about)
    signal tapped(point at)
    signal draggedTo(point at)

    DragHandler {
        property point last

        target: null
        maximumPointCount: 1
        onActiveChanged: last = centroid.pressPosition
        onCentroidChanged: {
            if (!active)
                return;
            root.panned(Qt.point(centroid.position.x - last.x, centroid.position.y - last.y));
            last = centroid.position;
            root.draggedTo(last);
        }
    }
    PinchHandler {
        property real lastScale: 1
        property point last

        target: null
        onActiveChanged: {
            lastScale = 1;
            last = centroid.position;
        }
        onUpdated: {
            root.panned(Qt.point(centroid.position.x - last.x, centroid.position.y - last.y));
            root.zoomed(activeScale / lastScale, centroid.position);
            lastScale = activeScale;
            last = centroid.position;
        }
    }

    // A TapHandler would also answer a press on a button that lies over this area.
    MouseArea {
        anchors.fill: parent
        onPressed: root.parent.forceActiveFocus()
        onClicked: mouse => root.tapped(Qt.point(mouse.x, mouse.y))
        onWheel: wheel => root.zoomed(Math.pow(1.0015, wheel.angleDelta.y), Qt.point(wheel.x, wheel.y))
    }
}
