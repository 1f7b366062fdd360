import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property AppViewModel app
    required property bool hasStopwatch

    SimpleControls {
        controls: root.app.controls
        roomy: root.height >= (root.hasStopwatch ? 700 : 640)
    }

    Stopwatch {
        Layout.fillWidth: true
        Layout.topMargin: 4
        visible: root.hasStopwatch && root.app.controls.parameter("stopwatch").checked
        meters: root.app.meters
    }

    ActionButton {
        Layout.fillWidth: true
        text: qsTr("Show all controls")
        onClicked: root.app.controls.parameter("level").choose(0)
    }
}
