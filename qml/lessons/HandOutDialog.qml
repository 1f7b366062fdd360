pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// The terms of the pupils' copy, and the ways to give it out.
Sheet {
    id: root

    required property AppViewModel app
    readonly property PupilViewModel pupil: app.pupil

    title: qsTr("Hand out")
    preferredWidth: 560
    onAboutToShow: pupil.beginHandOut()

    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 6

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Check answers as pupils go")
            on: root.pupil.checksAnswers
            onClicked: root.pupil.checksAnswers = !on
        }

        Note {
            Layout.fillWidth: true
            text: root.pupil.checksAnswers ? qsTr("Pupils may try again, and you see how often they did.") : qsTr("The answers are left out of the pupils’ copy.")
        }

        Toggle {
            Layout.fillWidth: true
            visible: root.app.assignment.hasHiddenValues
            text: qsTr("Let pupils reveal what is hidden")
            on: root.pupil.allowsReveal
            onClicked: root.pupil.allowsReveal = !on
        }

        GridLayout {
            Layout.topMargin: 8
            columns: root.width < 480 * Theme.textScale ? 1 : 2

            WideButton {
                text: qsTr("Save the pupils’ copy…")
                primary: true
                onClicked: picker.askToSave(root.pupil.handOutPath())
            }

            WideButton {
                text: qsTr("Make a link…")
                primary: true
                onClicked: link.open()
            }
        }

        Note {
            Layout.fillWidth: true
            topPadding: 8
            text: qsTr("Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.")
        }

        WideButton {
            visible: root.app.document.modified || root.app.document.path === ""
            text: qsTr("Save your own file")
            onClicked: root.app.document.save()
        }

        FilePicker {
            id: picker

            onPicked: path => root.pupil.handOut(path)
        }

        OnDemand {
            id: link

            ShareDialog {
                share: root.app.share
                handsOut: true
            }
        }
    }
}
