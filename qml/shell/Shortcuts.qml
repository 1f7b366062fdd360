pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Listens for the commands' keys. A text field takes plain keys first, so those sleep while it is
// typed in.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands

    function takeDigit(key: string): void {
        if (HeldKey.isRepeat())
            return;
        const links = root.app.controls.parameter("links");
        if (root.commands.answering)
            root.commands.answerBegun(key);
        else if (!root.app.panes.hasBeam && Number(key) >= 1 && Number(key) <= links.choices.length)
            links.choose(Number(key) - 1);
    }

    Component.onCompleted: HeldKey.isRepeat() // It listens from its first use.

    Repeater {
        model: root.commands.all.length

        Item {
            id: slot

            required property int index
            readonly property Command command: root.commands.all[index]

            Shortcut {
                sequences: Array.from(slot.command.keys)
                enabled: slot.command.enabled
                autoRepeat: slot.command.repeats
                onActivated: {
                    if (slot.command.repeats || !HeldKey.isRepeat())
                        slot.command.trigger();
                }
            }
        }
    }

    Repeater {
        model: Array.from(root.commands.answeringWithNumber ? "0123456789-.,(" : "0123456789")

        Item {
            id: digit

            required property string modelData

            Shortcut {
                sequence: digit.modelData
                autoRepeat: false
                onActivated: root.takeDigit(digit.modelData)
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
