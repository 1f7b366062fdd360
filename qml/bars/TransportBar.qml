import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property TransportViewModel transport: app.transport
    readonly property ParameterViewModel warp: app.controls.parameter("warp")

    implicitHeight: row.y + row.height + 7

    Note {
        id: refusal

        x: Theme.gap
        y: 7
        width: row.width
        visible: text !== ""
        text: root.warp.error
        color: Theme.error
        horizontalAlignment: Text.AlignRight
    }

    RowLayout {
        id: row

        x: Theme.gap
        y: refusal.y + (refusal.visible ? refusal.height : 0)
        width: parent.width - 2 * Theme.gap
        spacing: 2

        ActionButton {
            objectName: "play"
            action: root.commands.playOrPause
            iconName: root.transport.playing ? "pause" : "play"
            primary: true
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

        ActionButton {
            action: root.commands.restart
            iconName: "restart"
        }

        PlainText {
            objectName: "clock"
            Layout.minimumWidth: 68 * Theme.emphasis * Theme.textScale
            Layout.rightMargin: 6
            text: root.transport.clock
            font.pixelSize: Theme.textSize * Theme.emphasis
            horizontalAlignment: Text.AlignRight
        }

        TouchSlider {
            id: timeline

            objectName: "timeline"
            Layout.fillWidth: true
            value: root.transport.position
            Accessible.name: qsTr("Timeline")
            Accessible.description: `${root.transport.clock} ${root.transport.horizonLabel}`
            onMoved: root.transport.scrubTo(value)
            onPressedChanged: root.transport.setScrubbing(pressed)
            onNudged: steps => root.transport.nudge(steps)

            HorizonMark {
                parent: timeline.background
                z: 1
                anchors.fill: parent
                transport: root.transport
            }
        }

        PlainText {
            Layout.leftMargin: 8
            visible: root.width > 500 * Theme.textScale
            text: root.warp.label
            color: Theme.dimText
        }

        ParameterSlider {
            Layout.preferredWidth: root.width > 900 ? 140 : 100
            visible: root.width > 640 * Theme.textScale
            parameter: root.warp
        }

        ParameterField {
            Layout.leftMargin: 4
            implicitWidth: 72 * Theme.textScale
            parameter: root.warp
        }

        ActionButton {
            Layout.leftMargin: 6
            visible: root.app.presenting
            action: root.commands.leavePresent
            iconName: "close"
        }
    }
}
