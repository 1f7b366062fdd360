import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property list<string> views: [qsTr("Explore"), qsTr("Measure"), qsTr("Lessons"), qsTr("Read")]

    implicitHeight: 56
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: 8
        spacing: 2

        Image {
            visible: root.width >= 640
            source: "qrc:/icons/pendula.svg"
            sourceSize.width: 34
            sourceSize.height: 34
        }

        PlainText {
            Layout.leftMargin: 8
            Layout.rightMargin: 24
            visible: root.width >= 1200
            text: "Pendula"
            font.pixelSize: 19
            font.bold: true
        }

        Tabs {
            objectName: "views"
            Layout.fillWidth: false
            visible: root.width >= 760
            titles: root.views
            current: root.app.view
            onChosen: index => root.app.view = index
        }
        Chooser {
            visible: root.width < 760
            label: qsTr("View")
            options: root.views
            current: root.app.view
            onChosen: index => root.app.view = index
        }
        Item {
            Layout.fillWidth: true
        }

        Chooser {
            objectName: "presets"
            Layout.fillWidth: true
            Layout.minimumWidth: 100
            Layout.preferredWidth: 220
            Layout.maximumWidth: 220
            Layout.rightMargin: 8
            text: root.app.document.name + (root.app.document.modified ? " •" : "")
            label: qsTr("Presets")
            options: root.app.document.presetTitles
            onChosen: index => root.app.document.choosePreset(index)
        }
        ActionButton {
            action: root.commands.undo
            iconName: "undo"
        }

        ActionButton {
            action: root.commands.redo
            iconName: "redo"
        }

        ActionButton {
            action: root.commands.screenshot
            iconName: "camera"
        }

        ActionButton {
            visible: root.width >= 1000
            action: root.commands.exportRun
        }

        ActionButton {
            visible: root.width >= 1000
            action: root.commands.present
        }

        ActionButton {
            text: qsTr("Menu")
            iconName: "menu"
            onClicked: menu.open()

            MainMenu {
                id: menu

                x: parent.width - width
                y: parent.height + 4
                document: root.app.document
                commands: root.commands
            }
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}
