import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The two graphs: one above the other, or side by side if that suits the room. Present has one.
Item {
    id: root

    required property AppViewModel app
    readonly property bool sideBySide: width > 1.2 * height
    readonly property bool single: app.presenting

    GraphCard {
        id: first

        objectName: "graph1"
        width: root.sideBySide && !root.single ? Math.floor((root.width - 10) / 2) : root.width
        height: root.sideBySide ? root.height : root.single ? Math.min(root.height, 1.3 * width) : Math.floor((root.height - 10) / 2)
        app: root.app
        graph: root.app.firstPlot
    }
    GraphCard {
        objectName: "graph2"
        visible: !root.single
        x: root.width - width
        y: root.height - height
        width: root.single ? 300 : first.width
        height: root.single ? 300 : first.height
        app: root.app
        graph: root.app.secondPlot
    }
}
