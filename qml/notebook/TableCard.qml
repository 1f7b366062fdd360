import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The notebook's pane. Its children stand at the right of its buttons.
Card {
    id: root

    required property NotebookViewModel notebook
    required property Command record
    default property alias buttons: bar.data

    signal analysisWanted

    objectName: "tableCard"

    RowLayout {
        id: bar

        x: 8
        y: 6
        width: root.width - x - 4
        spacing: 6

        ActionButton {
            objectName: "record"
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth + 12
            padding: 6
            action: root.record
            primary: true
        }

        ActionButton {
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth + 12
            padding: 6
            text: qsTr("Analyse")
            framed: true
            onClicked: root.analysisWanted()
        }

        Item {
            Layout.fillWidth: true
        }
    }

    TrialTable {
        id: table

        x: 8
        y: bar.y + bar.height + 2
        width: root.width - 2 * x
        height: Math.max(0, tools.y - y - 2)
        notebook: root.notebook
    }

    TableTools {
        id: tools

        x: Theme.gap
        y: root.height - height - 6
        width: root.width - 2 * x
        view: table
        hasAdvice: root.height > bar.height + (table.count + 1) * table.rowHeight + 110 * Theme.textScale
    }
}
