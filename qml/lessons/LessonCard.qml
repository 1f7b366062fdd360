import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The open lesson's step, or an assignment, above the buttons that lead on.
Item {
    id: root

    required property AppViewModel app
    readonly property LessonViewModel lesson: app.lesson
    readonly property AssignmentViewModel assignment: app.assignment
    readonly property bool isLesson: lesson.stepCount > 0

    signal listWanted

    function beginAnswer(key: string): void {
        question.begin(key);
    }

    objectName: "lessonCard"
    implicitHeight: pane.implicitHeight + footer.height + 6

    Connections {
        function onStepChanged(): void {
            pane.scrollTo(0);
        }

        target: root.lesson
    }
    ScrollPane {
        id: pane

        width: root.width
        height: footer.y - 2
        spacing: 6
        activeFocusOnTab: true
        Accessible.role: Accessible.Document
        Accessible.name: title.text

        Heading {
            id: title

            Layout.fillWidth: true
            text: root.isLesson ? root.lesson.stepTitle || root.app.document.name : qsTr("Assignment")
            color: Theme.text
            font.pixelSize: Theme.titleSize - 2
        }
        Prose {
            words: root.assignment.instructions
        }
        Prose {
            words: root.lesson.stepText
        }
        RowLayout {
            visible: root.assignment.hasHiddenValues && root.lesson.step === 0

            PlainText {
                text: qsTr("Group code")
                font.bold: true
            }
            Field {
                objectName: "group"
                Layout.fillWidth: true
                text: root.assignment.group
                maximumLength: root.assignment.longestGroup
                Accessible.name: qsTr("Group code")
                onAccepted: focus = false
                onEditingFinished: root.assignment.setGroup(text)
            }
        }
        Question {
            id: question

            lesson: root.lesson
            onAnswered: showFeedback.restart()
        }
        Prose {
            id: feedback

            objectName: "feedback"
            words: root.lesson.feedback
            color: root.lesson.wrong ? Theme.error : Theme.measures[0]
            Accessible.role: Accessible.AlertMessage
        }
        WideButton {
            visible: root.assignment.hiding && (!root.isLesson || root.lesson.offersReveal)
            text: qsTr("Reveal what is hidden")
            onClicked: root.assignment.reveal()
        }
        Prose {
            objectName: "revealed"
            words: root.assignment.revealedText
            font.bold: true
        }
    }

    // The feedback has no place until the pane has laid itself out.
    Timer {
        id: showFeedback

        interval: 50
        onTriggered: pane.reveal(feedback)
    }
    RowLayout {
        id: footer

        x: 6
        y: root.height - height - 4
        width: root.width - x - 16
        spacing: 2

        ActionButton {
            text: qsTr("All lessons")
            iconName: "list"
            onClicked: root.listWanted()
        }
        ActionButton {
            visible: root.lesson.teacherNote !== ""
            text: qsTr("Teacher’s note")
            iconName: "note"
            onClicked: teacherNote.open()
        }
        Note {
            Layout.fillWidth: true
            text: root.isLesson ? qsTr("%1 of %2").arg(root.lesson.step + 1).arg(root.lesson.stepCount) : ""
            horizontalAlignment: Text.AlignHCenter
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
    Sheet {
        id: teacherNote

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
