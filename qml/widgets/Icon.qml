import QtQuick
import Pendula.ViewModels

Canvas {
    id: root

    required property string name
    property color color: Theme.text

    // SVG paths on a grid of 24: what is stroked, and what is filled.
    function outline(): string {
        switch (root.name) {
        case "capital":
            return "M12 4 L20 13 L15.5 13 L15.5 20 L8.5 20 L8.5 13 L4 13 Z";
        case "delete":
            return "M8 5 L21 5 L21 19 L8 19 L2 12 Z M11 9 L17 15 M17 9 L11 15";
        case "close":
            return "M6 6 L18 18 M18 6 L6 18";
        case "down":
            return "M7 10 L12 15 L17 10";
        case "left":
            return "M14.5 6 L8.5 12 L14.5 18";
        case "fill":
            return "M4 9 L4 4 L9 4 M15 4 L20 4 L20 9 M20 15 L20 20 L15 20 M9 20 L4 20 L4 15";
        case "shrink":
            return "M4 9 L9 9 L9 4 M15 4 L15 9 L20 9 M20 15 L15 15 L15 20 M9 20 L9 15 L4 15";
        case "stopwatch":
            return "M4.5 13.5 A7.5 7.5 0 1 0 19.5 13.5 A7.5 7.5 0 1 0 4.5 13.5 M12 13.5 L15 10 M9.5 2.5 L14.5 2.5 M12 2.5 L12 6";
        case "up":
            return "M7 14 L12 9 L17 14";
        case "pin":
            return "M8 3 L16 3 M9.5 3 L9.5 10 L6 14 L18 14 L14.5 10 L14.5 3 M12 14 L12 21";
        case "sliders":
            return "M3 7 L21 7 M3 17 L21 17 M9 4 L9 10 M16 14 L16 20";
        case "eraser":
            return "M3.5 14.5 L13.5 4.5 L20.5 11.5 L12 20 L9 20 Z M8 10 L15 17 M12 20 L21 20";
        case "expand":
            return "M14 4 L20 4 L20 10 M20 4 L14 10 M10 20 L4 20 L4 14 M4 20 L10 14";
        case "marks":
            return "M3 7 L5.5 9.5 L10 4.5 M13 7 L21 7 M3 17 L5.5 19.5 L10 14.5 M13 17 L21 17";
        case "fit":
            return "M4 9 L4 4 L9 4 M15 4 L20 4 L20 9 M20 15 L20 20 L15 20 M9 20 L4 20 L4 15 M9.5 12 A2.5 2.5 0 1 0 14.5 12 A2.5 2.5 0 1 0 9.5 12";
        case "note":
            return "M5 3 L15 3 L19 7 L19 21 L5 21 Z M9 11 L15 11 M9 16 L15 16";
        case "menu":
            return "M3 6 L21 6 M3 12 L21 12 M3 18 L21 18";
        case "restart":
            return "M5 7.5 A8 8 0 1 1 4.2 14 M4 3 L4 8.5 L9.5 8.5";
        case "undo":
            return "M9 4 L4 9 L9 14 M4 9 L14 9 A5.5 5.5 0 0 1 14 20 L10 20";
        default:
            return "";
        }
    }

    function solid(): string {
        switch (root.name) {
        case "gallery":
            return "M4 4 L11 4 L11 11 L4 11 Z M13 4 L20 4 L20 11 L13 11 Z M4 13 L11 13 L11 20 L4 20 Z M13 13 L20 13 L20 20 L13 20 Z";
        case "pinned":
            return "M7 2 L17 2 L17 4 L15.5 4 L15.5 9.5 L20 15 L13 15 L13 22 L11 22 L11 15 L4 15 L8.5 9.5 L8.5 4 L7 4 Z";
        case "pause":
            return "M6 4 L10 4 L10 20 L6 20 Z M14 4 L18 4 L18 20 L14 20 Z";
        case "play":
            return "M7 3.5 L21 12 L7 20.5 Z";
        case "stepBack":
            return "M19 5 L8 12 L19 19 Z M5 5 L7.5 5 L7.5 19 L5 19 Z";
        case "stepOn":
            return "M5 5 L16 12 L5 19 Z M16.5 5 L19 5 L19 19 L16.5 19 Z";
        default:
            return "";
        }
    }

    implicitWidth: 24
    implicitHeight: 24

    onNameChanged: requestPaint()
    onColorChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.strokeStyle = pen.fillStyle = root.color;
        pen.lineWidth = 2;
        pen.lineCap = pen.lineJoin = "round";
        pen.path = root.outline() || root.solid();
        if (root.outline())
            pen.stroke();
        else
            pen.fill();
    }
}
