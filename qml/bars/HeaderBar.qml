pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property bool roomy: width >= 960
    property int view: 0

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
            visible: root.roomy
            text: "Pendula"
            font.pixelSize: 19
            font.bold: true
        }

        Tabs {
            objectName: "views"
            Layout.fillWidth: false
            titles: [qsTr("Explore"), qsTr("Read")]
            current: root.view
            onChosen: index => root.view = index
        }

        Item {
            Layout.fillWidth: true
        }

        ActionButton {
            objectName: "presets"
            Layout.fillWidth: true
            Layout.minimumWidth: 100
            Layout.preferredWidth: 220
            Layout.maximumWidth: 220
            Layout.rightMargin: 8
            text: root.app.document.name + (root.app.document.modified ? " •" : "")
            iconName: "down"
            showsText: true
            framed: true
            Accessible.name: qsTr("Presets")
            Accessible.description: text
            onClicked: presets.open()

            DropMenu {
                id: presets

                y: parent.height + 4
                width: 220

                Repeater {
                    model: root.app.document.presetTitles

                    MenuEntry {
                        required property int index
                        required property string modelData

                        text: modelData
                        onTriggered: root.app.document.choosePreset(index)
                    }
                }
            }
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
            visible: root.width >= 720
            action: root.commands.exportRun
        }

        ActionButton {
            visible: root.width >= 720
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
