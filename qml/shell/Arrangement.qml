import QtQuick
import Pendula.ViewModels

// Shares the window between the panes and the panel, which is beside them or else below them.
QtObject {
    required property AppViewModel app
    required property real width
    required property real height
    // The top bar and the transport bar take this much of that height.
    required property real barsHeight

    // These are the user's choices. The page is "own" for the experiment's controls or the lesson.
    property string page: "own"
    property bool drawerOpen: false
    property bool panelRaised: false
    property bool wantsFilled: false

    readonly property bool wide: width > height && width >= 640
    readonly property bool phone: !wide && width < 600
    readonly property bool hasClasswork: app.lesson.stepCount > 0 || app.assignment.exists
    // The large pane has the whole window.
    readonly property bool filled: wantsFilled && app.panes.large !== PanesViewModel.Stage
    readonly property bool hasPanel: !filled && (!app.presenting || hasClasswork || drawerOpen)
    readonly property bool hasProse: hasClasswork || page === "about"
    readonly property real panelScale: app.presenting ? 1.2 : 1 + 0.7 * (Theme.textScale - 1)
    readonly property real usualPanelWidth: page === "about" ? Math.max(340, Math.min(560, 0.36 * width)) : hasProse ? Math.max(330, Math.min(460, 0.27 * width)) : Math.max(320, Math.min(400, 0.245 * width))
    readonly property real panelWidth: wide && hasPanel ? Math.round(Math.min(0.5 * width, panelScale * usualPanelWidth)) : 0
    readonly property real panelHeight: wide || !hasPanel ? 0 : Math.round(panelRaised ? height - barsHeight - Math.max(220, 0.25 * height) : (hasClasswork && phone ? 0.55 : page !== "own" ? 0.46 : 0.4) * (height - barsHeight))

    onHasClassworkChanged: page = "own"
}
