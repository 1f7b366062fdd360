pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// One of the scene's graphs, with the menu that chooses what it shows.
PlotCard {
    id: root

    required property AppViewModel app
    required property PlotViewModel graph
    required property bool isLarge
    required property bool offersChoice
    // This changes seldom, and the graph at each move of a drag.
    readonly property bool hasKept: graph.hasKept

    plot: graph
    interactive: isLarge || app.panes.hasInstruments
    hasMenu: interactive || offersChoice
    options: Array.from(graph.suggestions).concat(hasKept ? [qsTr("Axes and theory…"), qsTr("Forget kept curves")] : [qsTr("Axes and theory…")])
    onChosen: index => {
        if (index < root.graph.suggestions.length)
            root.graph.takeSuggestion(index);
        else if (index === root.graph.suggestions.length)
            axes.open();
        else
            root.graph.forgetKept();
    }

    ActionButton {
        visible: root.interactive && root.graph.canKeep && (root.isLarge || root.width > 280 * Theme.textScale)
        padding: 6
        text: qsTr("Keep")
        onClicked: root.graph.keep()
    }
    OnDemand {
        id: axes

        AxesDialog {
            controls: root.app.controls
            graph: root.graph
        }
    }
}
