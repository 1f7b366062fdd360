pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property RecoveryViewModel recovery

    title: qsTr("Recover work")
    preferredWidth: 600
    firstFocus: pane
    onAboutToShow: recovery.list()

    ScrollPane {
        id: pane

        objectName: "recovered"
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.gap

        Note {
            Layout.fillWidth: true
            text: Theme.unbroken(root.recovery.terms)
        }

        Prose {
            words: root.recovery.titles.length === 0 ? qsTr("There is nothing to recover.") : ""
        }

        Column {
            id: list

            Layout.fillWidth: true
            spacing: 6

            Repeater {
                model: root.recovery.titles

                OptionButton {
                    required property int index
                    required property string modelData

                    objectName: "recovered" + (index + 1)
                    width: list.width
                    text: modelData
                    detail: index < root.recovery.details.length ? root.recovery.details[index] : ""
                    onClicked: {
                        root.close();
                        root.recovery.recover(index);
                    }
                }
            }
        }

        ActionButton {
            Layout.alignment: Qt.AlignRight
            visible: root.recovery.titles.length > 0
            text: qsTr("Delete all…")
            framed: true
            onClicked: clearing.open()
        }

        QuestionSheet {
            id: clearing

            title: qsTr("Delete all?")
            question: qsTr("Everything in this list will be deleted for good, whoever’s work it is.")
            safeAnswer: qsTr("Keep it")
            boldAnswer: qsTr("Delete all")
            offersCancel: false
            onChoseBoldly: root.recovery.clear()
        }
    }
}
