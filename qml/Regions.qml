import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Lays out the window. Wide: stage, instruments and side panel in a row. Narrow: the stage on top,
// and the rest in a tabbed sheet.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property bool wide: width >= 1000 && width > height
    readonly property bool reading: header.view === 1
    readonly property bool hasInstruments: instruments.showsPlot || instruments.showsReadouts

    readonly property real headerHeight: app.presenting ? 0 : header.height
    readonly property real sideWidth: !wide || app.presenting ? 0 : reading ? Math.max(296, Math.min(480, width - 850)) : Math.max(296, Math.min(380, Math.round(0.235 * width)))
    readonly property real sheetHeight: wide || (app.presenting && !hasInstruments) ? 0 : Math.round(0.37 * height)
    readonly property real mainWidth: width - sideWidth
    readonly property real instrumentsWidth: !wide || !hasInstruments ? 0 : Math.round(0.34 * mainWidth)

    HeaderBar {
        id: header

        visible: !root.app.presenting
        width: parent.width
        app: root.app
        commands: root.commands
    }

    Stage {
        id: stage

        y: root.headerHeight
        width: root.mainWidth - root.instrumentsWidth
        height: transport.y - y
        app: root.app
        commands: root.commands
    }

    TransportBar {
        id: transport

        x: Theme.gap
        y: root.height - root.sheetHeight - height - 10
        width: root.mainWidth - 2 * Theme.gap
        app: root.app
        commands: root.commands
    }

    Item {
        id: side

        visible: !root.app.presenting
        x: root.width - width
        y: root.wide ? root.headerHeight : root.height - root.sheetHeight
        width: root.wide ? root.sideWidth : root.width
        height: root.height - y

        ControlPanel {
            id: controls

            anchors.fill: parent
            visible: !root.reading
            app: root.app
            hasPlotTab: !root.wide && root.hasInstruments
        }

        ReadingPanel {
            anchors.fill: parent
            visible: root.reading
            document: root.app.document
        }
    }

    Instruments {
        id: instruments

        visible: root.wide || root.app.presenting || (!root.reading && controls.page < 0)
        x: root.wide ? stage.width : Theme.gap
        y: root.wide ? root.headerHeight + Theme.gap : side.y + (root.app.presenting ? 0 : controls.tabsHeight + 6)
        width: Math.max(0, root.mainWidth - x - Theme.gap)
        height: Math.max(0, (root.wide ? transport.y : root.height) - y - 10)
        app: root.app
    }
}
