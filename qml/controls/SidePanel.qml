pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// What stands beside or below the stage in each view. The owner fills the plots' tab.
Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement
    readonly property bool inLessons: app.viewKey === "lessons"
    readonly property bool inChaos: app.viewKey === "chaos"
    readonly property bool hasCard: arrangement.hasCard
    readonly property bool hasControls: app.presenting || (inLessons ? hasCard : app.pages.length > 0)
    // Empty if it has no tabs.
    readonly property string page: hasControls ? controls.page : ""
    readonly property rect pageArea: Qt.rect(0, controls.y + controls.tabsHeight, width, controls.height - controls.tabsHeight)
    // Null until there has been a lesson or an assignment.
    property LessonCard card: null
    property LessonBar bar: null
    readonly property real floor: hasCard && bar ? bar.y : height
    readonly property real cardHeight: hasCard && card && !arrangement.cardIsTab ? card.height : 0
    property bool hasChosenTab: false
    // A step that brings its own controls needs no page, so its question may take that room.
    readonly property real mostCardHeight: app.lesson.controls.length > 0 && app.lesson.ask !== "" && card && !card.isAtEnd && !hasChosenTab && controls.tabsHeight > 0 ? floor - controls.tabsHeight - 1 : Math.round(0.64 * floor)

    function offers(page: string): bool {
        switch (page) {
        case "lesson":
            return root.arrangement.cardIsTab;
        case "plots":
            return root.arrangement.hasPlots && !root.arrangement.plotsBeside && root.arrangement.sheetChartWidth === 0;
        case "drawer":
            return root.app.presenting && root.arrangement.drawerOpen;
        case "chaos":
            return root.app.chaos.open && (!root.app.presenting || root.arrangement.drawerOpen);
        default:
            if (root.app.presenting || (root.app.simple && Array.of("start", "look", "method").includes(page)))
                return false;
            return root.app.pages.includes(page) || (root.inLessons && root.app.lesson.tabs.includes(page));
        }
    }

    color: Theme.panel
    onInChaosChanged: {
        if (inChaos)
            controls.wanted = root.arrangement.phone ? "plots" : "chaos";
    }

    Connections {
        function onStepChanged(): void {
            root.arrangement.browsingLessons = false;
            root.hasChosenTab = false;
            if (root.app.lesson.stepCount > 0)
                controls.wanted = root.arrangement.cardIsTab ? "lesson" : root.app.lesson.tab || controls.wanted;
        }

        target: root.app.lesson
    }

    Connections {
        function onPageWanted(page: string): void {
            controls.wanted = page;
        }

        target: root.app
    }

    Connections {
        function onAnswerBegun(key: string): void {
            root.arrangement.browsingLessons = false;
            if (root.arrangement.cardIsTab)
                controls.wanted = "lesson";
            root.card.beginAnswer(key);
        }

        target: root.commands
    }

    Connections {
        function onDrawerOpenChanged(): void {
            if (root.arrangement.drawerOpen)
                controls.wanted = "drawer";
        }

        function onCardIsTabChanged(): void {
            controls.wanted = root.arrangement.cardIsTab ? "lesson" : root.app.lesson.tab || controls.wanted;
        }

        target: root.arrangement
    }

    Lazy {
        wanted: root.hasCard
        onItemAdded: (index, item) => root.card = item as LessonCard

        LessonCard {
            z: 1
            visible: root.hasCard && (!root.arrangement.cardIsTab || controls.page === "lesson")
            x: root.arrangement.sheetChartWidth
            y: root.arrangement.cardIsTab ? controls.tabsHeight + 1 : 0
            width: root.width - x
            height: root.arrangement.cardIsTab || controls.pages.length === 0 ? root.floor - y : implicitHeight > Math.round(0.64 * root.floor) ? root.mostCardHeight : implicitHeight
            onlyAsks: root.arrangement.stepOnStage && root.app.lesson.ask !== ""
            app: root.app
        }
    }

    Rectangle {
        visible: controls.y > 0
        y: controls.y - height
        z: 1
        width: root.width
        height: 2
        color: Theme.line
    }

    ControlPanel {
        id: controls

        objectName: "controlPanel"
        y: root.cardHeight
        width: root.width
        height: root.floor - y
        visible: root.hasControls
        indent: root.arrangement.sheetChartWidth
        app: root.app
        arrangement: root.arrangement
        pages: Array.of("lesson", "plots", "drawer", "chaos", "set-up", "start", "look", "method", "tools", "notes", "real").filter(page => root.offers(page))
        folded: tabsHeight > 0 && root.cardHeight > Math.round(0.64 * root.floor)
        onTabChosen: root.hasChosenTab = true
    }

    Lazy {
        wanted: root.hasCard
        onItemAdded: (index, item) => root.bar = item as LessonBar

        LessonBar {
            visible: root.hasCard
            y: root.height - height
            width: root.width
            app: root.app
            commands: root.commands
            onAssignmentWanted: assignment.open()
            onListWanted: root.arrangement.browsingLessons = true
        }
    }

    LazyPage {
        anchors.fill: parent
        visible: root.inLessons && !root.hasControls

        LessonList {
            app: root.app
            commands: root.commands
            onDone: root.arrangement.browsingLessons = false
            onAssignmentWanted: assignment.open()
        }
    }

    LazyPage {
        anchors.fill: parent
        visible: root.app.viewKey === "read" && !root.hasControls

        ReadingPanel {
            document: root.app.document
        }
    }

    OnDemand {
        id: assignment

        AssignmentDialog {
            assignment: root.app.assignment
            onApplied: root.arrangement.browsingLessons = false
        }
    }
}
