pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property bool isOpen: app.lesson.stepCount > 0 || app.assignment.exists

    signal done
    signal assignmentWanted

    objectName: "lessonList"
    spacing: 6

    WideButton {
        visible: root.isOpen
        text: qsTr("Back to %1").arg(root.app.document.name)
        primary: true
        onClicked: root.done()
    }
    Repeater {
        model: root.app.lesson.titles

        OptionButton {
            required property int index
            required property string modelData

            objectName: "lesson" + (index + 1)
            text: `${index + 1}. ${modelData}`
            detail: root.app.lesson.summaries[index]
            onClicked: root.app.document.chooseLesson(index)
        }
    }
    Heading {
        topPadding: 10
        text: qsTr("For teachers")
    }
    WideButton {
        visible: !root.app.pupil.pupilsCopy
        text: root.app.assignment.hasDraft ? qsTr("Go on with the assignment’s draft…") : root.app.assignment.exists ? qsTr("Edit the assignment…") : qsTr("Make an assignment of this scene…")
        onClicked: root.assignmentWanted()
    }
    WideButton {
        visible: root.isOpen && !root.app.pupil.pupilsCopy
        action: root.commands.handOut
    }
    WideButton {
        action: root.commands.mark
    }
}
