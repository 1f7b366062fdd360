pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The table, filling the window.
Sheet {
    id: root

    required property AppViewModel app
    readonly property NotebookViewModel notebook: app.notebook

    title: qsTr("Notebook")
    width: parent.width - 8
    height: parent.height - 8
    firstFocus: table

    TrialTable {
        id: table

        objectName: "wholeTable"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.leftMargin: 8
        Layout.rightMargin: 8
        notebook: root.notebook

        // The window's own sleep while a dialog is open.
        Shortcut {
            sequences: ["Ctrl+V"]
            enabled: root.opened
            onActivated: root.app.document.paste()
        }

        Shortcut {
            sequences: ["Ctrl+Z"]
            enabled: root.opened
            onActivated: root.app.document.undo()
        }

        Shortcut {
            sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
            enabled: root.opened
            onActivated: root.app.document.redo()
        }
    }

    TableTools {
        Layout.margins: 8
        view: table
    }

    Flow {
        Layout.fillWidth: true
        Layout.margins: 8
        Layout.topMargin: 0
        spacing: 6

        ActionButton {
            text: qsTr("Columns…")
            framed: true
            onClicked: columns.open()
        }

        ActionButton {
            text: qsTr("Paste table")
            framed: true
            onClicked: root.app.document.paste()
        }

        ActionButton {
            text: qsTr("Copy table")
            framed: true
            onClicked: root.notebook.copyTable()
        }
    }

    OnDemand {
        id: columns

        ColumnsDialog {
            notebook: root.notebook
        }
    }
}
