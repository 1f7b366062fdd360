import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One trial's note, which is kept as it is typed.
Sheet {
    id: root

    required property NotebookViewModel notebook
    property int trial: -1

    function edit(index: int, note: string): void {
        root.trial = index;
        field.text = note;
        root.open();
    }

    title: qsTr("Trial %1").arg(trial + 1)
    firstFocus: field

    Field {
        id: field

        objectName: "trialNote"
        Layout.fillWidth: true
        Layout.margins: 8
        maximumLength: root.notebook.longestNote
        placeholderText: qsTr("Note")
        Accessible.name: placeholderText
        onTextEdited: root.notebook.setNote(root.trial, text)
        onAccepted: root.close()
    }
    GridLayout {
        Layout.margins: 8
        columns: root.width < 420 * Theme.textScale ? 1 : 3

        WideButton {
            text: qsTr("Delete all trials")
            onClicked: {
                root.close();
                root.notebook.removeAllTrials();
            }
        }
        WideButton {
            text: qsTr("Delete this one")
            onClicked: {
                root.close();
                root.notebook.removeTrial(root.trial);
            }
        }
        WideButton {
            text: qsTr("Done")
            primary: true
            onClicked: root.close()
        }
    }
}
