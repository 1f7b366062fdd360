pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels

// Everything that a button, a menu or a key can ask for. A text field takes plain keys first, so
// those shortcuts sleep while it is typed in.
Item {
    id: root

    required property AppViewModel app

    readonly property Action playOrPause: Action {
        text: root.app.transport.playing ? qsTr("Pause") : qsTr("Play")
        shortcut: "Space"
        onTriggered: root.app.transport.togglePlaying()
    }
    readonly property Action stepOn: Action {
        text: qsTr("Step on")
        shortcut: "."
        onTriggered: root.app.transport.step(1)
    }
    readonly property Action stepBack: Action {
        text: qsTr("Step back")
        shortcut: ","
        onTriggered: root.app.transport.step(-1)
    }
    readonly property Action restart: Action {
        text: qsTr("Restart")
        shortcut: "R"
        onTriggered: root.app.transport.restart()
    }
    readonly property Action randomStart: Action {
        text: qsTr("Random start")
        shortcut: "N"
        onTriggered: root.app.controls.startAtRandom()
    }
    readonly property Action clearTrails: Action {
        text: qsTr("Clear trails")
        shortcut: "C"
        onTriggered: root.app.transport.clearTrails()
    }
    readonly property Action record: Action {
        text: qsTr("Record")
        shortcut: "M"
        enabled: root.app.showsTools
        onTriggered: root.app.notebook.record()
    }
    readonly property Action fit: Action {
        text: qsTr("Fit")
        shortcut: "F"
        onTriggered: root.app.stage.fit()
    }
    readonly property Action present: Action {
        text: qsTr("Present")
        shortcut: "F11"
        onTriggered: root.app.presenting = !root.app.presenting
    }
    readonly property Action leavePresent: Action {
        text: qsTr("Leave full screen")
        shortcut: "Escape"
        onTriggered: root.app.presenting = false
    }
    readonly property Action undo: Action {
        text: qsTr("Undo")
        shortcut: "Ctrl+Z"
        enabled: root.app.document.canUndo
        onTriggered: root.app.document.undo()
    }
    readonly property Action redo: Action {
        text: qsTr("Redo")
        shortcut: "Ctrl+Shift+Z"
        enabled: root.app.document.canRedo
        onTriggered: root.app.document.redo()
    }
    readonly property Action save: Action {
        text: qsTr("Save")
        shortcut: "Ctrl+S"
        onTriggered: {
            root.leaveField();
            root.app.document.save();
        }
    }
    readonly property Action copyScene: Action {
        text: qsTr("Copy scene as text")
        shortcut: "Ctrl+C"
        onTriggered: root.app.document.copy()
    }
    readonly property Action pasteScene: Action {
        text: qsTr("Paste scene")
        shortcut: "Ctrl+V"
        onTriggered: root.app.document.paste()
    }
    readonly property Action copyPicture: Action {
        text: qsTr("Copy picture")
        shortcut: "Ctrl+Shift+C"
        onTriggered: root.app.exporter.copyPicture()
    }

    // These need a dialog or the window, and are carried out there.
    readonly property Action open: Action {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        onTriggered: root.leaveField()
    }
    readonly property Action saveAs: Action {
        text: qsTr("Save as…")
        shortcut: "Ctrl+Shift+S"
        onTriggered: root.leaveField()
    }
    readonly property Action exportRun: Action {
        text: qsTr("Export")
        shortcut: "Ctrl+E"
        onTriggered: root.leaveField()
    }
    readonly property Action screenshot: Action {
        text: qsTr("Screenshot")
        shortcut: "F12"
    }
    readonly property Action preferences: Action {
        text: qsTr("Preferences…")
        shortcut: "Ctrl+,"
    }
    readonly property Action help: Action {
        text: qsTr("Help and keys")
        shortcut: "F1"
    }
    readonly property Action quit: Action {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
        onTriggered: root.leaveField()
    }

    // What is half typed counts, so it is taken before the scene is saved or left.
    function leaveField(): void {
        if (root.Window.activeFocusItem instanceof TextInput)
            root.forceActiveFocus();
    }

    Shortcut {
        sequence: "S"
        enabled: root.app.showsTools && root.app.controls.parameter("stopwatch").checked
        onActivated: root.app.meters.startOrStopStopwatch()
    }
    Shortcut {
        sequence: "?"
        onActivated: root.help.trigger()
    }

    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: root.redo.trigger()
    }

    Shortcut {
        sequence: "T"
        onActivated: root.app.controls.parameter("trail").chooseNext()
    }

    Shortcut {
        sequences: ["+", "="]
        onActivated: root.app.stage.zoom(1.25, root.app.stage.pivot)
    }

    Shortcut {
        sequence: "-"
        onActivated: root.app.stage.zoom(0.8, root.app.stage.pivot)
    }

    Repeater {
        model: root.app.controls.parameter("links").choices.length

        Item {
            id: digit

            required property int index

            Shortcut {
                sequence: String(digit.index + 1)
                onActivated: root.app.controls.parameter("links").choose(digit.index)
            }
        }
    }

    Repeater {
        model: ["Left", "Right", "Up", "Down"]

        Item {
            id: arrow

            required property int index
            required property string modelData

            Shortcut {
                sequence: "Ctrl+" + arrow.modelData
                onActivated: root.app.stage.pan(Qt.point([-40, 40, 0, 0][arrow.index], [0, 0, -40, 40][arrow.index]))
            }
        }
    }
}
