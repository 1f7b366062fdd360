import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The panel's page for the notebook, which has its columns, its fit and its files.
ScrollPane {
    id: root

    required property AppViewModel app
    readonly property NotebookViewModel notebook: app.notebook

    FitControls {
        notebook: root.notebook
    }
    LineControls {
        analysis: root.notebook.analysis
    }
    RepeatControls {
        analysis: root.notebook.analysis
    }
    LabelledSegments {
        enabled: root.notebook.canChooseTiming
        label: qsTr("Time the swings")
        options: [qsTr("By the gate"), qsTr("By hand")]
        current: root.notebook.timing
        onChosen: index => root.notebook.chooseTiming(index)
    }

    GridLayout {
        Layout.topMargin: 8
        columns: 2

        WideButton {
            text: qsTr("Paste table")
            onClicked: root.app.document.paste()
        }
        WideButton {
            text: qsTr("Open table…")
            onClicked: opener.askToOpen(qsTr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)"), root.notebook.suggestedPath("csv"))
        }
        WideButton {
            text: qsTr("Copy table")
            onClicked: root.notebook.copyTable()
        }
        WideButton {
            text: qsTr("Save CSV")
            onClicked: picker.askToSave(root.notebook.suggestedPath("csv"))
        }

        WideButton {
            text: qsTr("Save workbook")
            onClicked: picker.askToSave(root.notebook.suggestedPath("xlsx"))
        }

        ReportButton {
            notebook: root.notebook
        }
    }

    Item {
        FilePicker {
            id: picker

            onPicked: path => root.notebook.save(path)
        }

        FilePicker {
            id: opener

            onPicked: path => root.notebook.openTable(path)
        }
    }
}
