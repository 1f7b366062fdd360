import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The open lesson's step with the controls that it needs, or an assignment.
ScrollPane {
    id: root

    required property AppViewModel app
    // The step's words stand elsewhere.
    required property bool onlyAsks
    readonly property LessonViewModel lesson: app.lesson
    readonly property AssignmentViewModel assignment: app.assignment
    readonly property bool isLesson: lesson.stepCount > 0
    readonly property int textSize: app.presenting && width > 400 ? 1.45 * Theme.textSize : Theme.textSize

    function beginAnswer(key: string): void {
        question.begin(key);
    }

    objectName: "lessonCard"
    spacing: 6
    activeFocusOnTab: true
    Accessible.role: Accessible.Document
    Accessible.name: title.text

    Connections {
        function onStepChanged(): void {
            root.scrollTo(0);
        }

        target: root.lesson
    }

    // The feedback has no place until the pane has laid itself out.
    Timer {
        id: showFeedback

        interval: 50
        onTriggered: recap.visible && !root.lesson.wrong ? root.scrollTo(feedback.y) : root.reveal(feedback)
    }

    Heading {
        id: title

        Layout.fillWidth: true
        visible: !root.onlyAsks
        text: root.isLesson ? root.lesson.stepTitle || root.app.document.name : qsTr("Assignment")
        color: Theme.text
        font.pixelSize: 1.15 * root.textSize
    }

    Prose {
        words: root.assignment.instructions
        font.pixelSize: root.textSize
    }

    Prose {
        words: root.onlyAsks ? "" : root.lesson.stepText
        font.pixelSize: root.textSize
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

    StepControls {
        app: root.app
    }

    Question {
        id: question

        lesson: root.lesson
        textSize: root.textSize
        onAnswered: showFeedback.restart()
    }

    Prose {
        id: feedback

        objectName: "feedback"
        words: root.lesson.feedback
        color: root.lesson.wrong ? Theme.error : Theme.measures[0]
        font.pixelSize: root.textSize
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
        font.pixelSize: root.textSize
        font.bold: true
    }

    Recap {
        id: recap

        lesson: root.lesson
    }
}
