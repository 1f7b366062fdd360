import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The notebook's pane. Its children stand at the right of its buttons.
Card {
    id: root

    required property NotebookViewModel notebook
    required property Command record
    required property bool offersRecord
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
            visible: root.offersRecord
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

    Segments {
        id: rows

        // Otherwise it has a line of its own.
        readonly property bool isInBar: root.width > 480 * Theme.textScale

        objectName: "rows"
        visible: table.table.hasMeans
        x: isInBar ? root.width - width - Theme.target - 12 : 8
        y: isInBar ? bar.y : bar.y + bar.height + 4
        width: Math.min(root.width - 16, 190 * Theme.textScale)
        label: qsTr("Rows")
        options: [qsTr("Trials"), qsTr("Means")]
        current: table.table.showsMeans ? 1 : 0
        onChosen: index => {
            table.error = "";
            table.table.showsMeans = index === 1;
        }
    }

    TrialTable {
        id: table

        x: 8
        y: Math.max(bar.y + bar.height, rows.visible ? rows.y + rows.height : 0) + 2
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
