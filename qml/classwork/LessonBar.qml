import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The buttons that lead through a lesson, or else a teacher's buttons for an assignment.
RowLayout {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property LessonViewModel lesson: app.lesson
    readonly property bool isLesson: lesson.stepCount > 0

    Layout.fillWidth: true
    Layout.leftMargin: 6
    spacing: 6

    WideButton {
        visible: !root.isLesson
        text: qsTr("Edit…")
        onClicked: root.commands.editAssignment.trigger()
    }

    WideButton {
        visible: !root.isLesson
        action: root.commands.handOut
        primary: true
    }

    WideButton {
        visible: root.isLesson
        enabled: root.lesson.step > 0
        text: qsTr("Back")
        onClicked: root.lesson.goTo(root.lesson.step - 1)
    }

    WideButton {
        visible: root.isLesson
        enabled: root.lesson.step + 1 < root.lesson.stepCount
        text: qsTr("Next")
        primary: true
        onClicked: root.lesson.goTo(root.lesson.step + 1)
    }
}
