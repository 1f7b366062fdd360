import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The start of a text that a teacher has written. It stands above the controls, since it may be a task.
Column {
    id: root

    required property AboutViewModel about
    readonly property int count: about.paragraphs.length > 0 && about.heading(about.paragraphs[0]) !== "" ? 2 : 1

    signal moreWanted

    objectName: "ownText"
    Layout.fillWidth: true
    visible: about.own && about.paragraphs.length > 0
    bottomPadding: 8
    spacing: 6

    Paragraphs {
        width: root.width
        about: root.about
        paragraphs: root.about.own ? Array.from(root.about.paragraphs).slice(0, root.count) : []
    }

    ActionButton {
        visible: root.about.paragraphs.length > root.count
        text: qsTr("Read on")
        framed: true
        onClicked: root.moreWanted()
    }
}
