import QtQuick
import QtQuick.Layouts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property NotebookViewModel notebook

    WideButton {
        text: qsTr("Record trial")
        primary: true
        onClicked: root.notebook.record()
    }
    TrialTable {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.textScale * (40 + Theme.target * Math.min(root.notebook.count, Math.max(4, Math.min(8, Math.floor((root.height - 380) / Theme.target)))))
        notebook: root.notebook
        onOpened: (trial, note) => trialDialog.edit(trial, note)
    }
    Note {
        Layout.fillWidth: true
        text: root.notebook.count === 0 ? qsTr("Each trial keeps all the settings and measurements of its moment.") : qsTr("Tap a trial to add a note or to delete it.")
    }
    WideButton {
        text: qsTr("Columns…")
        onClicked: columns.open()
    }
    RowLayout {
        LabelledChooser {
            label: qsTr("Plot")
            options: root.notebook.titles
            current: root.notebook.up
            onChosen: index => root.notebook.plotUp(index)
        }
        LabelledChooser {
            label: qsTr("Against")
            options: root.notebook.titles
            current: root.notebook.across
            onChosen: index => root.notebook.plotAcross(index)
        }
    }
    Segments {
        objectName: "fit"
        Layout.fillWidth: true
        label: qsTr("Fit")
        options: [qsTr("No fit"), qsTr("Line"), qsTr("Power law")]
        current: root.notebook.fit
        onChosen: index => root.notebook.chooseFit(index)
    }
    RowLayout {
        Layout.topMargin: 8

        WideButton {
            text: qsTr("Copy table")
            onClicked: root.notebook.copyTable()
        }
        WideButton {
            text: qsTr("Save CSV")
            onClicked: picker.askToSave(root.notebook.suggestedPath("csv"))
        }
    }
    WideButton {
        text: qsTr("Save PDF report")
        onClicked: picker.askToSave(root.notebook.suggestedPath("pdf"))

        FilePicker {
            id: picker

            onPicked: path => root.notebook.save(path)
        }
    }
    TrialDialog {
        id: trialDialog

        notebook: root.notebook
    }
    ColumnsDialog {
        id: columns

        notebook: root.notebook
    }
}
