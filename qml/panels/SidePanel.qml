import QtQuick
import Pendula.ViewModels
import Pendula.Views

// What stands beside or below the stage in each view. In the narrow layout the plots and the
// lesson are tabs too; the owner fills the plots' tab.
Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property bool narrow
    required property bool hasPlots
    // The width of a chart that stands beside every page, instead of having a tab.
    required property real chartWidth
    property bool browsing: false
    readonly property bool inLessons: app.viewKey === "lessons"
    readonly property bool inChaos: app.viewKey === "chaos"
    readonly property bool hasCard: inLessons && !browsing && (app.lesson.stepCount > 0 || app.assignment.exists)
    readonly property bool hasControls: inLessons ? hasCard : app.pages.length > 0
    readonly property bool showsPlots: hasControls && controls.page === "plots"
    readonly property real tabsHeight: controls.tabsHeight

    function offers(page: string): bool {
        switch (page) {
        case "lesson":
            return root.narrow && root.hasCard;
        case "plots":
            return root.narrow && root.hasPlots && root.chartWidth === 0;
        case "chaos":
            return root.app.chaos.shown;
        default:
            return root.app.pages.includes(page) || (root.inLessons && root.app.lesson.tabs.includes(page));
        }
    }

    color: Theme.panel
    onInChaosChanged: {
        if (inChaos)
            controls.wanted = "chaos";
    }

    Connections {
        function onStepChanged(): void {
            root.browsing = false;
            if (root.app.lesson.stepCount > 0)
                controls.wanted = root.narrow ? "lesson" : root.app.lesson.tab || controls.wanted;
        }

        target: root.app.lesson
    }
    Connections {
        function onAnswerBegun(key: string): void {
            root.browsing = false;
            if (root.narrow)
                controls.wanted = "lesson";
            card.beginAnswer(key);
        }

        target: root.commands
    }

    LessonCard {
        id: card

        z: 1
        visible: root.narrow ? root.hasCard && controls.page === "lesson" : root.hasCard
        x: root.chartWidth
        y: root.narrow ? controls.tabsHeight + 1 : 0
        width: root.width - x
        height: root.narrow ? root.height - y : Math.min(implicitHeight, Math.round(0.6 * root.height))
        app: root.app
        onListWanted: root.browsing = true

        Rectangle {
            y: card.height - 2
            width: card.width
            height: 2
            color: Theme.line
        }
    }
    ControlPanel {
        id: controls

        objectName: "controlPanel"

        anchors.fill: parent
        anchors.topMargin: card.visible && !root.narrow ? card.height : 0
        visible: root.hasControls
        indent: root.chartWidth
        app: root.app
        pages: Array.of("lesson", "plots", "chaos", "set-up", "start", "look", "method", "tools", "notes").filter(page => root.offers(page))
    }
    LessonList {
        anchors.fill: parent
        visible: root.inLessons && !root.hasCard
        app: root.app
        onDone: root.browsing = false
        onAssignmentWanted: assignment.open()
    }
    ReadingPanel {
        anchors.fill: parent
        visible: root.app.viewKey === "read"
        document: root.app.document
    }
    AssignmentDialog {
        id: assignment

        assignment: root.app.assignment
        onApplied: root.browsing = false
    }
}
