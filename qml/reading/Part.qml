import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One part of the reading, and the button that sets up its scene.
Column {
    id: root

    required property DocumentViewModel document
    required property string title
    // Its name in resources/reading.
    required property string scene
    default property alias prose: body.data

    Layout.fillWidth: true
    bottomPadding: 20
    spacing: 10

    Heading {
        width: root.width
        text: root.title
        color: Theme.text
        font.pixelSize: Theme.titleSize
    }

    Column {
        id: body

        width: root.width
        spacing: 10
    }

    ActionButton {
        objectName: "setUp"
        width: root.width
        text: qsTr("Set up: %1").arg(root.document.titleOfReading(root.scene))
        primary: true
        onClicked: root.document.setUp(root.scene)
    }
}
