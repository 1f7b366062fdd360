import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Rectangle {
    id: root

    required property AppViewModel app
    required property Commands commands
    // What the tabs leave.
    readonly property real room: (width - views.implicitWidth) / Theme.textScale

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
            visible: root.room >= 800
            text: "Pendula"
            font.pixelSize: Theme.titleSize
            font.bold: true
        }

        Tabs {
            id: views

            objectName: "views"
            Layout.fillHeight: true
            Layout.preferredWidth: implicitWidth + 360 < root.width ? implicitWidth : 130 * Theme.textScale
            padding: Theme.gap
            label: qsTr("View")
            options: root.app.viewTitles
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
            maximumLineCount: 1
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
            visible: root.room >= 590
            action: root.commands.exportRun
        }

        ActionButton {
            visible: root.room >= 590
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
