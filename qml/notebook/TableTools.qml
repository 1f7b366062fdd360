import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Under the table: advice, and why something typed was refused.
Column {
    id: root

    required property TrialTable view
    required property bool hasAdvice
    readonly property TableViewModel table: view.table

    spacing: 4

    ErrorNote {
        objectName: "cellError"
        width: root.width
        text: root.view.error
    }

    Note {
        visible: root.hasAdvice
        width: root.width
        text: root.table.hasTyped ? qsTr("Readings from outside the simulation are in italics, and hollow on the graph.") : qsTr("Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.")
    }
}
