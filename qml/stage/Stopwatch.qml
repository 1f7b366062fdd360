import QtQuick
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property MetersViewModel meters
    // With an icon on its button, and small whatever the user's text size.
    property bool compact: false
    // For a lab sheet. Each timing then starts from zero, so it needs no reset.
    property bool offersKeep: false
    readonly property real unit: Theme.emphasis * (compact ? 1 : Theme.textScale)

    signal kept

    objectName: "stopwatch"

    implicitWidth: (compact ? 76 : 108) * unit + buttons.width + 16
    implicitHeight: Math.max(buttons.height, reading.height) + 6
    color: Theme.field
    border.color: Theme.line

    Column {
        id: reading

        x: 10
        width: buttons.x - x - 2
        anchors.verticalCenter: parent.verticalCenter

        Heading {
            width: reading.width
            text: root.meters.stopwatchTitle
            font.pixelSize: 13 * root.unit
            fontSizeMode: Text.HorizontalFit
            wrapMode: Text.NoWrap
            minimumPixelSize: 8
        }

        Digits {
            width: reading.width
            text: root.meters.stopwatch
            font.pixelSize: (root.compact ? 17 : 23) * root.unit
        }
    }

    Row {
        id: buttons

        x: root.width - width - 4
        anchors.verticalCenter: parent.verticalCenter

        ActionButton {
            objectName: "stopwatchButton"
            width: Math.max(implicitWidth, root.compact ? 0 : 66 * Theme.textScale)
            text: root.meters.stopwatchRunning ? qsTr("Stop") : qsTr("Start")
            iconName: !root.compact ? "" : root.meters.stopwatchRunning ? "pause" : "play"
            primary: true
            onClicked: root.meters.startOrStopStopwatch()
        }

        ActionButton {
            objectName: "keepTiming"
            visible: root.offersKeep
            padding: 8
            text: qsTr("Keep")
            Accessible.description: qsTr("Puts the stopwatch’s reading into the lab sheet")
            onClicked: root.kept()
        }

        ActionButton {
            visible: !root.offersKeep
            text: qsTr("Reset the stopwatch")
            iconName: "restart"
            onClicked: root.meters.resetStopwatch()
        }
    }
}
