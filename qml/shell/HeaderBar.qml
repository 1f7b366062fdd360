pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property bool phone
    // What the tabs leave.
    readonly property real room: (width - views.implicitWidth) / Theme.textScale

    implicitHeight: phone ? 48 : 56
    color: phone ? Theme.background : Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: root.phone ? 0 : Theme.gap
        anchors.rightMargin: root.phone ? 4 : 8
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
            visible: root.room >= 880
            text: "Pendula"
            font.pixelSize: Theme.titleSize
            font.bold: true
        }

        ViewTabs {
            id: views

            visible: !root.phone
            Layout.fillHeight: true
            Layout.preferredWidth: implicitWidth + 360 < root.width ? implicitWidth : 130 * Theme.textScale
            padding: Theme.gap
            app: root.app
        }

        Item {
            visible: !root.phone
            Layout.fillWidth: true
        }

        Chooser {
            objectName: "presets"
            Layout.fillWidth: true
            Layout.minimumWidth: 80
            Layout.preferredWidth: 220
            Layout.maximumWidth: root.phone ? root.width : 220
            Layout.rightMargin: 8
            text: root.app.document.name + (root.app.document.modified ? " •" : "")
            maximumLineCount: 1
            framed: !root.phone
            font.bold: root.phone
            label: qsTr("Presets")
            options: root.app.document.presetTitles
            onChosen: index => root.app.document.choosePreset(index)
        }
        MainAction {
            visible: root.phone && applies
            app: root.app
            commands: root.commands
        }

        ActionButton {
            visible: !root.phone
            action: root.commands.undo
            iconName: "undo"
        }

        ActionButton {
            visible: !root.phone
            action: root.commands.redo
            iconName: "redo"
        }

        ActionButton {
            visible: !root.phone
            action: root.commands.screenshot
            iconName: "camera"
        }

        ActionButton {
            visible: root.room >= 590
            action: root.commands.exportRun
        }

        ActionButton {
            visible: root.room >= 740
            text: qsTr("Share")
            onClicked: root.commands.share.trigger()
        }

        ActionButton {
            visible: root.room >= 590
            action: root.commands.present
        }

        ActionButton {
            text: qsTr("Menu")
            iconName: "menu"
            onClicked: menu.open()

            OnDemand {
                id: menu

                MainMenu {
                    x: Theme.target - width
                    y: Theme.target + 4
                    width: Math.min(implicitWidth, root.width - 12)
                    document: root.app.document
                    commands: root.commands
                    hasHeaderButtons: root.phone
                }
            }
        }
    }

    Rectangle {
        visible: !root.phone
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}
