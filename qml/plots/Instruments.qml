import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The phase plot and the readouts: one above the other, or side by side if that suits the room.
Item {
    id: root

    required property AppViewModel app
    readonly property bool showsPlot: app.controls.parameter("show_phase").checked
    readonly property bool showsReadouts: app.controls.parameter("show_readouts").checked
    readonly property bool sideBySide: width > 1.3 * height

    PlotCard {
        id: plot

        visible: root.showsPlot
        width: root.sideBySide && root.showsReadouts ? readouts.x - Theme.gap : root.width
        height: root.sideBySide ? root.height : Math.min(1.3 * width, root.height - (root.showsReadouts ? readouts.height + Theme.gap : 0))
        plot: root.app.plot
    }

    ReadoutsCard {
        id: readouts

        visible: root.showsReadouts
        x: root.width - width
        y: root.showsPlot && !root.sideBySide ? plot.height + Theme.gap : 0
        width: root.sideBySide && root.showsPlot ? Math.round(0.44 * root.width) : root.width
        height: Math.min(implicitHeight, root.height * (root.showsPlot && !root.sideBySide ? 0.48 : 1))
        readouts: root.app.readouts
    }
}
