import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Lays out the window. Wide: stage, plots and side panel in a row. Narrow: the stage on top, and
// the rest in a tabbed sheet.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property bool wide: width >= 940 && width > height
    readonly property bool hasChaosChart: app.chaos.shown && !app.chaos.showsCloud
    readonly property bool hasPlots: app.chaos.shown ? hasChaosChart : app.controls.parameter("show_phase").checked
    readonly property real headerHeight: app.presenting ? 0 : header.height + (news.visible ? news.height : 0)
    readonly property real sideWidth: !wide || app.presenting ? 0 : Math.round((1 + 0.7 * (Theme.textScale - 1)) * (app.hasProse ? Math.max(320, Math.min(480, 0.3 * width, width - 700)) : Math.max(296, Math.min(380, 0.235 * width))))
    readonly property real sheetHeight: wide || (app.presenting && !hasPlots) ? 0 : Math.round((hasChaosChart ? 0.46 : 0.39) * height)
    readonly property real mainWidth: width - sideWidth
    readonly property real plotsRoom: hasChaosChart ? Math.min(Math.round(0.56 * mainWidth), mainWidth - 340) : Math.min(Math.round(0.35 * mainWidth * Math.sqrt(Theme.textScale)), mainWidth - 440)
    // Or else they are a tab of the side panel.
    readonly property bool plotsBeside: wide && (app.presenting || plotsRoom >= 220 * Theme.textScale)
    readonly property real plotsWidth: plotsBeside && hasPlots ? plotsRoom : 0
    // In the sheet, a chaos chart stays in sight beside the controls that change it.
    readonly property real sheetChartWidth: !wide && hasChaosChart && !app.presenting && width >= 720 * Theme.textScale ? width - Math.round(300 * Theme.textScale) : 0
    // Above the pivot, where a swinging pendulum never comes.
    readonly property point newsAt: Qt.point(stage.width / 2, stage.y + 168)

    HeaderBar {
        id: header

        visible: !root.app.presenting
        width: parent.width
        app: root.app
        commands: root.commands
    }
    Banner {
        id: news

        objectName: "recoveryNews"
        visible: root.app.recovery.hasNews && !root.app.presenting
        y: header.height
        width: root.width
        radius: 0
        words: qsTr("Some work was not saved to a file. It has been kept.")
        action: root.commands.recover
        onDismissed: root.app.recovery.dismissNews()
    }

    Stage {
        id: stage

        y: root.headerHeight
        width: root.mainWidth - root.plotsWidth
        height: (readouts.visible ? readouts.y : transport.y) - y - 4
        app: root.app
        commands: root.commands
    }
    Item {
        z: 1
        visible: root.hasPlots && (root.plotsBeside || root.app.presenting || side.showsPlots || (root.sheetChartWidth > 0 && side.hasControls))
        x: root.plotsBeside ? stage.width : side.x + Theme.gap
        y: root.plotsBeside ? root.headerHeight + Theme.gap : side.y + (root.app.presenting ? 0 : side.tabsHeight + 6)
        width: Math.max(0, (root.plotsBeside ? root.mainWidth - Theme.gap : root.sheetChartWidth || root.width - Theme.gap) - x)
        height: Math.max(0, root.plotsBeside ? stage.y + stage.height - y : root.height - y - 10)

        Plots {
            anchors.fill: parent
            visible: !root.hasChaosChart
            app: root.app
        }
        ChaosCard {
            anchors.fill: parent
            visible: root.hasChaosChart
            chaos: root.app.chaos
            tool: root.app.controls.parameter("chaos_tool")
        }
    }
    ReadoutsBar {
        id: readouts

        visible: root.app.controls.parameter("show_readouts").checked
        x: 16
        y: transport.y - height - 5
        width: root.mainWidth - x
        readouts: root.app.readouts
    }
    TransportBar {
        id: transport

        x: Theme.gap
        y: root.height - root.sheetHeight - height - 10
        width: root.mainWidth - 2 * Theme.gap
        app: root.app
        commands: root.commands
    }
    SidePanel {
        id: side

        visible: !root.app.presenting
        x: root.width - width
        y: root.wide ? root.headerHeight : root.height - root.sheetHeight
        width: root.wide ? root.sideWidth : root.width
        height: root.height - y
        app: root.app
        commands: root.commands
        narrow: !root.plotsBeside && (!root.wide || root.hasPlots)
        hasPlots: root.hasPlots
        chartWidth: root.sheetChartWidth
    }
}
