import QtQuick
import Pendula.ViewModels

// The stage's background: drag to pan, and pinch or turn the wheel to zoom.
Item {
    id: root

    required property StageViewModel stage

    TapHandler {
        onPressedChanged: {
            if (pressed)
                root.parent.forceActiveFocus();
        }
    }

    DragHandler {
        property point last

        target: null
        maximumPointCount: 1
        onActiveChanged: last = centroid.pressPosition
        onCentroidChanged: {
            if (!active)
                return;
            root.stage.pan(Qt.point(centroid.position.x - last.x, centroid.position.y - last.y));
            last = centroid.position;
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
            root.stage.pan(Qt.point(centroid.position.x - last.x, centroid.position.y - last.y));
            root.stage.zoom(activeScale / lastScale, centroid.position);
            lastScale = activeScale;
            last = centroid.position;
        }
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.NoButton
        onWheel: wheel => root.stage.zoom(Math.pow(1.0015, wheel.angleDelta.y), Qt.point(wheel.x, wheel.y))
    }
}
