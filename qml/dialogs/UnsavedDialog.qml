import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property DocumentViewModel document

    objectName: "unsaved"
    title: qsTr("Save your changes?")

    PlainText {
        Layout.fillWidth: true
        Layout.margins: 16
        Layout.topMargin: 4
        text: qsTr("“%1” has changes that are not saved.").arg(root.document.name)
        wrapMode: Text.Wrap
    }

    RowLayout {
        Layout.alignment: Qt.AlignRight
        Layout.margins: 8
        spacing: 8

        ActionButton {
            text: qsTr("Don’t save")
            framed: true
            onClicked: {
                root.close();
                root.document.discardChanges();
            }
        }

        ActionButton {
            text: qsTr("Cancel")
            framed: true
            onClicked: root.close()
        }

        ActionButton {
            Layout.minimumWidth: 90
            text: qsTr("Save")
            primary: true
            focus: true
            onClicked: {
                root.close();
                root.document.saveChanges();
            }
        }
    }
}
