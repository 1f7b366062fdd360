pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

DropMenu {
    id: root

    required property DocumentViewModel document
    required property Commands commands

    MenuEntry {
        action: root.commands.open
        keys: "Ctrl+O"
    }

    DropMenu {
        title: qsTr("Open recent")
        enabled: root.document.recentFiles.length > 0
        width: 360

        Repeater {
            model: root.document.recentFiles

            MenuEntry {
                required property string modelData

                text: modelData
                onTriggered: root.document.open(modelData)
            }
        }
    }

    MenuEntry {
        action: root.commands.save
        keys: "Ctrl+S"
    }

    MenuEntry {
        action: root.commands.saveAs
        keys: "Ctrl+Shift+S"
    }

    MenuEntry {
        action: root.commands.copyScene
        keys: "Ctrl+C"
    }

    MenuEntry {
        action: root.commands.pasteScene
        keys: "Ctrl+V"
    }

    MenuEntry {
        action: root.commands.exportRun
        keys: "Ctrl+E"
    }

    MenuEntry {
        action: root.commands.copyPicture
        keys: "Ctrl+Shift+C"
    }

    MenuEntry {
        action: root.commands.present
        keys: "F11"
    }

    MenuEntry {
        action: root.commands.preferences
        keys: "Ctrl+,"
    }
    MenuEntry {
        action: root.commands.help
        keys: "F1"
    }

    MenuEntry {
        action: root.commands.quit
        keys: "Ctrl+Q"
    }
}
