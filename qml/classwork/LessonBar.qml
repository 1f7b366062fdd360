pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The buttons that lead through a lesson. They stay in one place from step to step.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property LessonViewModel lesson: app.lesson
    readonly property bool isLesson: lesson.stepCount > 0
    readonly property bool isTeachers: !isLesson && !app.pupil.pupilsCopy && !app.presenting

    signal listWanted
    signal assignmentWanted

    implicitHeight: row.height + 7

    Rectangle {
        width: root.width
        height: 1
        color: Theme.line
    }

    RowLayout {
        id: row

        x: 6
        y: 4
        width: root.width - x - Theme.gap
        spacing: 2

        ActionButton {
            visible: !root.app.presenting
            text: qsTr("All lessons")
            iconName: "list"
            onClicked: root.listWanted()
        }

        ActionButton {
            visible: root.lesson.teacherNote !== "" && !root.app.presenting
            text: qsTr("Teacher’s note")
            iconName: "note"
            onClicked: teacherNote.open()
        }

        ActionButton {
            objectName: "backToMarks"
            visible: root.app.marking.hasMarks && !root.app.presenting
            action: root.commands.mark
            iconName: "marks"
        }

        Note {
            Layout.fillWidth: true
            text: root.isLesson ? qsTr("%1 of %2").arg(root.lesson.step + 1).arg(root.lesson.stepCount) : ""
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.NoWrap
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
        }

        ActionButton {
            visible: root.isTeachers
            text: qsTr("Edit…")
            framed: true
            onClicked: root.assignmentWanted()
        }

        ActionButton {
            Layout.leftMargin: 4
            visible: root.isTeachers
            action: root.commands.handOut
            primary: true
        }

        ActionButton {
            visible: root.isLesson
            enabled: root.lesson.step > 0
            text: qsTr("Back")
            framed: true
            onClicked: root.lesson.goTo(root.lesson.step - 1)
        }

        ActionButton {
            Layout.leftMargin: 4
            visible: root.isLesson
            enabled: root.lesson.step + 1 < root.lesson.stepCount
            text: qsTr("Next")
            primary: true
            onClicked: root.lesson.goTo(root.lesson.step + 1)
        }
    }

    OnDemand {
        id: teacherNote

        Sheet {
            title: qsTr("Teacher’s note")
            preferredWidth: 720
            firstFocus: notePane

            ScrollPane {
                id: notePane

                Layout.fillWidth: true
                Layout.fillHeight: true

                Prose {
                    objectName: "teacherNote"
                    words: root.lesson.teacherNote
                }
            }
        }
    }
}
