pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

DropMenu {
    id: root

    required property DocumentViewModel document
    required property Commands commands
    // The top bar has buttons for some of the commands.
    required property bool barHasButtons
    required property bool forTeachers

    component Spare: MenuEntry {
        visible: !root.barHasButtons
        enabled: visible && action.enabled
        height: visible ? implicitHeight : 0
    }

    Component.onCompleted: {
        if (!commands.quit.enabled)
            removeItem(quit);
        if (!document.hasFolders) {
            removeMenu(recent);
            removeItem(saveAs);
        }
    }

    Spare {
        action: root.commands.undo
    }

    MenuEntry {
        action: root.commands.redo
    }

    MenuEntry {
        action: root.commands.clearTrails
    }

    MenuEntry {
        action: root.commands.open
    }

    DropMenu {
        id: recent

        title: qsTr("Open recent")
        enabled: root.document.recentFiles.length > 0
        width: Math.min(360, root.width + 48)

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
        action: root.commands.recover
    }

    MenuEntry {
        action: root.commands.save
    }

    MenuEntry {
        id: saveAs

        action: root.commands.saveAs
    }

    Spare {
        action: root.commands.share
    }

    MenuEntry {
        visible: root.forTeachers
        enabled: visible
        height: visible ? implicitHeight : 0
        action: root.commands.editAssignment
    }

    MenuEntry {
        action: root.commands.copyScene
    }

    MenuEntry {
        action: root.commands.pasteScene
    }

    Spare {
        action: root.commands.exportRun
    }

    MenuEntry {
        action: root.commands.copyPicture
    }

    MenuEntry {
        action: root.commands.screenshot
    }

    Spare {
        action: root.commands.present
    }

    MenuEntry {
        action: root.commands.preferences
    }
    MenuEntry {
        action: root.commands.help
    }

    MenuEntry {
        id: quit

        action: root.commands.quit
    }
}
