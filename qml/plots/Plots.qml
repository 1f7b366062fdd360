pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The graphs that are shown: one above the other, side by side, or by turns, as suits the room.
Item {
    id: root

    required property AppViewModel app
    readonly property bool both: app.firstPlot.shown && app.secondPlot.shown
    readonly property bool sideBySide: width > 1.2 * height
    readonly property bool byTurns: both && (sideBySide ? width < 560 * Theme.textScale : height < 380 * Theme.textScale)
    readonly property bool shared: both && !byTurns
    property bool secondsTurn: false

    component Graph: GraphCard {
        width: root.shared && root.sideBySide ? Math.floor((root.width - 10) / 2) : root.width
        height: root.shared && !root.sideBySide ? Math.floor((root.height - 10) / 2) : root.height
        app: root.app
        takesTurns: root.byTurns
        onTurned: root.secondsTurn = !root.secondsTurn
    }

    Graph {
        objectName: "graph1"
        visible: graph.shown && !(root.byTurns && root.secondsTurn)
        graph: root.app.firstPlot
    }

    Graph {
        objectName: "graph2"
        visible: graph.shown && !(root.byTurns && !root.secondsTurn)
        x: root.width - width
        y: root.height - height
        graph: root.app.secondPlot
    }
}
