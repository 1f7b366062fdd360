import QtQuick
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property ExportViewModel exporter

    objectName: "exportProgress"
    visible: exporter.running
    width: Math.min(320 * Theme.textScale, Window.width - 2 * Theme.gap)
    height: cancel.height + 12
    color: Theme.field
    border.color: Theme.accent
    Accessible.role: Accessible.ProgressBar
    Accessible.name: words.text

    PlainText {
        id: words

        x: Theme.gap
        y: 8
        text: qsTr("Exporting: %1 %").arg(Math.round(100 * root.exporter.progress))
    }

    Rectangle {
        x: Theme.gap
        y: root.height - 16
        width: cancel.x - 2 * x
        height: 5
        color: Theme.line

        Rectangle {
            width: parent.width * root.exporter.progress
            height: parent.height
            color: Theme.accent
        }
    }

    ActionButton {
        id: cancel

        x: root.width - width - 6
        y: 6
        text: qsTr("Cancel")
        framed: true
        onClicked: root.exporter.cancel()
    }
}
