pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// At a lesson's last step: each question with the pupil's reply.
Column {
    id: root

    required property LessonViewModel lesson

    objectName: "recap"
    Layout.fillWidth: true
    visible: lesson.recapQuestions.length > 0
    spacing: 6

    Heading {
        topPadding: 8
        text: qsTr("Your replies")
    }

    Repeater {
        model: root.lesson.recapQuestions

        Column {
            id: row

            required property int index
            required property string modelData

            Prose {
                width: root.width
                words: row.modelData
                color: Theme.dimText
                font.pixelSize: Theme.smallTextSize
            }

            Prose {
                width: root.width
                words: root.lesson.recapReplies[row.index] ?? ""
            }
        }
    }
}
