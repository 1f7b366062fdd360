import QtQuick

// The baseline: the whole trail redrawn in a Canvas for each frame, in the same speed colours.
Canvas {
    id: root

    required property var points
    required property var colors

    anchors.fill: parent

    onPaint: {
        const pen = getContext("2d");
        const points = Array.from(root.points);
        const colors = Array.from(root.colors);
        pen.reset();
        pen.lineWidth = 2.5;
        for (let i = 0; i < colors.length; ++i) {
            pen.strokeStyle = colors[i];
            pen.beginPath();
            pen.moveTo(points[4 * i], points[4 * i + 1]);
            pen.lineTo(points[4 * i + 2], points[4 * i + 3]);
            pen.stroke();
        }
    }
}
