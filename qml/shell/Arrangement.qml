import QtQuick
import Pendula.ViewModels

// Which regions the window has, and how large they are. Wide: stage, plots and side panel in a row.
// Otherwise the stage is on top, and the rest in a tabbed sheet.
QtObject {
    required property AppViewModel app
    required property real width
    required property real height
    // What bars take of that height.
    required property real barsHeight
    // The panel's page that is in front.
    required property string page

    // The user's choices.
    property bool browsingLessons: false
    property bool drawerOpen: false
    property bool sheetRaised: false

    readonly property bool wide: width > height && width >= 640
    readonly property bool phone: !wide && width < 600
    readonly property bool foldsReadouts: !wide || width < 940 || height < 700

    readonly property bool hasCard: app.viewKey === "lessons" && (!browsingLessons || app.presenting) && (app.lesson.stepCount > 0 || app.assignment.exists)
    readonly property bool hasChaosChart: app.chaos.shown && !app.chaos.showsCloud
    readonly property bool hasPlots: app.chaos.shown ? hasChaosChart : app.controls.parameter("show_phase").checked
    readonly property bool hasPanel: !app.presenting || hasCard || drawerOpen || (hasPlots && !wide)

    readonly property real panelScale: app.presenting ? 1.2 : 1 + 0.7 * (Theme.textScale - 1)
    readonly property real sideWidth: wide && hasPanel ? Math.round(Math.min(0.5 * width, panelScale * (app.hasProse ? Math.max(320, Math.min(480, 0.3 * width, width - 700)) : Math.max(304, Math.min(380, 0.235 * width))))) : 0
    readonly property real sheetHeight: wide || !hasPanel ? 0 : Math.floor(sheetRaised ? 0.78 * height - barsHeight : Math.min(0.46 * height, 0.5 * height - barsHeight))
    readonly property real mainWidth: width - sideWidth

    readonly property real plotsRoom: hasChaosChart ? Math.min(Math.round(0.56 * mainWidth), mainWidth - 340) : Math.min(Math.round(0.35 * mainWidth * Math.sqrt(Theme.textScale * Theme.emphasis)), mainWidth - 440)
    // Or else they are in the panel.
    readonly property bool plotsBeside: wide && (plotsRoom >= 220 * Theme.textScale || !hasPanel)
    readonly property real plotsWidth: plotsBeside && hasPlots ? Math.max(plotsRoom, 220) : 0
    // In a broad sheet, a chart stays in sight beside the controls or the lesson that it goes with.
    readonly property real sheetChartWidth: !wide && (hasChaosChart || (hasCard && hasPlots)) && (hasCard || !app.presenting) && width >= 720 * Theme.textScale ? width - Math.round((hasCard ? 380 : 300) * Theme.textScale) : 0

    // The lesson's card is a tab like the others, and does not stand above them.
    readonly property bool cardIsTab: hasCard && (!wide || (hasPlots && !plotsBeside))
    // On a phone the card has room for the question alone.
    readonly property bool stepOnStage: cardIsTab && (page !== "lesson" || (phone && !sheetRaised))
    readonly property real chartHeight: wide ? height - barsHeight : sheetHeight - 100
    readonly property bool answerOnStage: app.chaos.shown && (app.chaos.showsCloud || chartHeight < 330 * Theme.textScale * Theme.emphasis)
    readonly property bool stopwatchInPanel: app.simple && app.viewKey === "explore" && plotsBeside && !app.presenting
}
