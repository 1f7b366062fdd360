import QtQuick
import Pendula.ViewModels
import Pendula.Views

Meter {
    id: root

    required property MetersViewModel meters

    objectName: "stopwatch"
    title: qsTr("Stopwatch")

    Digits {
        text: root.meters.stopwatch
    }
    Row {
        spacing: 4

        ActionButton {
            objectName: "stopwatchButton"
            width: root.innerWidth - Theme.target - 4
            text: root.meters.stopwatchRunning ? qsTr("Stop") : qsTr("Start")
            primary: true
            onClicked: root.meters.startOrStopStopwatch()
        }
        ActionButton {
            text: qsTr("Reset the stopwatch")
            iconName: "restart"
            onClicked: root.meters.resetStopwatch()
        }
    }
}
