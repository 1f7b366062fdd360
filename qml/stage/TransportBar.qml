import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement
    // With Restart in words, and two speeds.
    readonly property bool plain: app.simple && width > 560 * Theme.textScale
    readonly property bool hasSteps: !app.simple && width > (app.presenting ? 640 : 480) * Theme.textScale
    readonly property TransportViewModel transport: app.transport
    readonly property ParameterViewModel warp: app.controls.parameter("warp")

    implicitHeight: row.y + row.height + refusal.y
    color: arrangement.phone ? Theme.background : Theme.panel
    border.width: arrangement.phone ? 0 : 1

    Note {
        id: refusal

        x: root.arrangement.phone ? 8 : Theme.gap
        y: root.arrangement.phone ? 4 : 7
        width: row.width
        visible: text !== ""
        text: root.warp.error
        color: Theme.error
        horizontalAlignment: Text.AlignRight
    }

    RowLayout {
        id: row

        x: refusal.x
        y: refusal.y + (refusal.visible ? refusal.height : 0)
        width: parent.width - 2 * x
        spacing: 2

        ActionButton {
            objectName: "play"
            action: root.commands.playOrPause
            iconName: root.transport.playing ? "pause" : "play"
            primary: true
        }

        ActionButton {
            visible: root.hasSteps
            action: root.commands.stepBack
            iconName: "stepBack"
            autoRepeat: true
        }

        ActionButton {
            visible: root.hasSteps
            action: root.commands.stepOn
            iconName: "stepOn"
            autoRepeat: true
        }

        ActionButton {
            action: root.commands.restart
            iconName: root.plain ? "" : "restart"
        }

        PlainText {
            objectName: "clock"
            Layout.minimumWidth: 4 * font.pixelSize
            Layout.rightMargin: 6
            text: root.transport.clock
            font.pixelSize: root.arrangement.phone ? 15 : Theme.textSize * Theme.emphasis
            horizontalAlignment: Text.AlignRight
        }

        TouchSlider {
            id: timeline

            objectName: "timeline"
            Layout.fillWidth: true
            Layout.minimumWidth: Theme.target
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
            visible: root.width > 560 * Theme.textScale && !root.plain
            text: root.warp.label
            color: Theme.dimText
        }

        ParameterSlider {
            Layout.preferredWidth: root.width > 900 ? 140 : 100
            visible: root.width > (root.app.presenting ? 800 : 640) * Theme.textScale && !root.plain
            parameter: root.warp
        }

        ParameterField {
            Layout.leftMargin: 4
            visible: !root.plain && !(root.app.presenting && root.arrangement.phone)
            implicitWidth: (root.arrangement.phone ? 58 : 72) * Theme.textScale
            parameter: root.warp
        }

        Segments {
            objectName: "pace"
            Layout.leftMargin: 8
            visible: root.plain
            enabled: !root.warp.locked
            label: root.warp.label
            options: [qsTr("Slow"), qsTr("Normal")]
            current: root.transport.pace
            onChosen: index => root.transport.pace = index
        }

        ActionButton {
            Layout.leftMargin: 6
            visible: root.app.presenting
            text: qsTr("Controls")
            iconName: "sliders"
            role: Accessible.CheckBox
            selected: root.arrangement.drawerOpen
            primary: selected
            onClicked: root.arrangement.drawerOpen = !root.arrangement.drawerOpen
        }

        ActionButton {
            Layout.leftMargin: 6
            visible: root.app.presenting
            action: root.commands.leavePresent
            iconName: "close"
        }
    }
}
