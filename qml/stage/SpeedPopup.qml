import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The speed of the run, and single steps through it.
Popup {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property ParameterViewModel warp: app.controls.parameter("warp")

    width: 300 * Math.min(Theme.textScale, 1.15)
    padding: Theme.gap
    margins: 6
    modal: true
    dim: false
    focus: true

    background: Card {
        border.color: Theme.dimText
    }

    contentItem: Column {
        spacing: 8

        ParameterControl {
            width: root.availableWidth
            parameter: root.warp
        }

        RowLayout {
            width: root.availableWidth

            Segments {
                objectName: "pace"
                Layout.fillWidth: true
                enabled: !root.warp.locked
                label: root.warp.label
                options: [qsTr("Slow"), qsTr("Normal")]
                current: root.app.transport.pace
                onChosen: index => {
                    root.app.transport.pace = index;
                    root.close();
                }
            }

            ActionButton {
                action: root.commands.stepBack
                iconName: "stepBack"
                autoRepeat: true
            }

            ActionButton {
                action: root.commands.stepOn
                iconName: "stepOn"
                autoRepeat: true
            }
        }
    }
}
