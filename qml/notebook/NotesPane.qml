pragma ComponentBehavior: Bound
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
        onOpened: (trial, note) => (trialDialog.made() as TrialDialog).edit(trial, note)
    }
    Note {
        Layout.fillWidth: true
        text: root.notebook.count === 0 ? qsTr("Each trial keeps all the settings and measurements of its moment.") : qsTr("Tap a trial to add a note or to delete it.")
    }
    FitControls {
        notebook: root.notebook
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
    OnDemand {
        id: trialDialog

        TrialDialog {
            notebook: root.notebook
        }
    }
}
