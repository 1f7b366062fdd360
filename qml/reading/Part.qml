import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One part of the reading, and the button that sets up its scene.
ColumnLayout {
    id: root

    required property DocumentViewModel document
    required property string title
    required property string sceneTitle
    required property string preset
    property list<string> settings
    default property alias prose: body.data

    Layout.bottomMargin: 20
    spacing: 10

    Heading {
        Layout.fillWidth: true
        text: root.title
        color: Theme.text
        font.pixelSize: Theme.titleSize
    }

    ColumnLayout {
        id: body

        spacing: 10
    }

    ActionButton {
        objectName: "setUp"
        Layout.fillWidth: true
        text: qsTr("Set up: %1").arg(root.sceneTitle)
        primary: true
        onClicked: root.document.setUp(root.sceneTitle, root.preset, root.settings)
    }
}
