pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Puts each region where the arrangement has it.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property real headerHeight: app.presenting ? 0 : header.height + (news.visible ? news.height : 0)
    readonly property real panelBottom: views.visible ? views.y : height
    readonly property bool hasReadouts: app.controls.parameter("show_readouts").checked && !app.simple
    // Where a swinging pendulum seldom comes: above its pivot, or far below a beam.
    readonly property point newsAt: Qt.point(stage.width / 2, stage.y + (app.simple && app.viewKey === "explore" ? stage.height - 56 * Theme.textScale : stage.bandBottom + 8))

    Arrangement {
        id: plan

        app: root.app
        width: root.width
        height: root.height
        barsHeight: root.headerHeight + transport.height + 2 * transport.margin
        page: side.page
    }

    HeaderBar {
        id: header

        visible: !root.app.presenting
        width: parent.width
        app: root.app
        commands: root.commands
        phone: plan.phone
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
        width: plan.mainWidth - plan.plotsWidth
        height: transport.y - transport.margin - y - (readouts.visible && !plan.foldsReadouts ? readouts.height : 0)
        inset: Math.max(readouts.visible && plan.foldsReadouts ? readouts.coveredHeight : 0, raise.visible ? 28 : 0)
        app: root.app
        commands: root.commands
        arrangement: plan
    }

    Item {
        z: 1
        visible: plan.hasPlots && (plan.plotsBeside || side.page === "plots" || (plan.sheetChartWidth > 0 && side.page !== ""))
        x: plan.plotsBeside ? stage.width : side.x + (plan.phone ? 0 : 6)
        y: plan.plotsBeside ? root.headerHeight + Theme.gap : side.y + side.pageArea.y + 2
        width: Math.max(0, (plan.plotsBeside ? plan.mainWidth - Theme.gap : plan.sheetChartWidth || root.width) - x)
        height: Math.max(0, plan.plotsBeside ? stage.y + stage.height - y : side.pageArea.height - 4)

        LazyPage {
            anchors.fill: parent
            visible: !plan.hasChaosChart

            Plots {
                app: root.app
            }
        }

        LazyPage {
            anchors.fill: parent
            visible: plan.hasChaosChart

            ChaosCard {
                chaos: root.app.chaos
                tool: root.app.controls.parameter("chaos_tool")
                sweep: root.app.sweep
                showsAnswer: !plan.answerOnStage
            }
        }
    }

    ReadoutsBar {
        id: readouts

        visible: root.hasReadouts
        x: plan.phone ? Theme.gap : 16
        y: transport.y - transport.margin - height
        width: (raise.visible ? raise.x : folds ? stage.width : plan.mainWidth) - x
        readouts: root.app.readouts
        folds: plan.foldsReadouts
    }

    ActionButton {
        id: raise

        visible: plan.sheetHeight > 0
        x: root.width - width - 4
        y: transport.y - transport.margin - height
        text: plan.sheetRaised ? qsTr("Lower the panel") : qsTr("Raise the panel")
        iconName: plan.sheetRaised ? "down" : "up"
        onClicked: plan.sheetRaised = !plan.sheetRaised
    }

    TransportBar {
        id: transport

        readonly property real margin: plan.phone ? 0 : 7

        x: plan.phone ? 0 : Theme.gap
        y: root.height - plan.sheetHeight - height - margin
        width: plan.mainWidth - 2 * x
        app: root.app
        commands: root.commands
        arrangement: plan
    }

    SidePanel {
        id: side

        visible: plan.hasPanel
        x: root.width - width
        y: plan.wide ? root.headerHeight : root.height - plan.sheetHeight
        width: plan.wide ? Math.max(plan.sideWidth, 300) : root.width
        height: Math.max(0, root.panelBottom - y)
        app: root.app
        commands: root.commands
        arrangement: plan
    }

    // On a phone they are under the thumb, where a lesson has Next instead.
    Rectangle {
        id: views

        visible: plan.phone && !root.app.presenting && !plan.hasCard
        y: root.height - height
        width: root.width
        height: 46
        color: Theme.panel

        LazyPage {
            anchors.fill: parent

            ViewTabs {
                padding: 4
                app: root.app
            }
        }

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
    }
}
