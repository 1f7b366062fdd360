pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property AssignmentViewModel assignment

    signal applied

    title: qsTr("Assignment")
    preferredWidth: 620
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: {
        assignment.beginDraft();
        instructions.text = assignment.instructions;
    }

    ScrollPane {
        id: pane

        Layout.fillWidth: true
        Layout.fillHeight: true

        Heading {
            text: qsTr("Instructions for the pupils")
        }
        TextArea {
            id: instructions

            objectName: "instructions"
            Layout.fillWidth: true
            Layout.minimumHeight: 88
            color: Theme.text
            font.pixelSize: Theme.textSize
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            Accessible.name: qsTr("Instructions for the pupils")
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

            background: Card {
                color: Theme.field
                border.color: instructions.activeFocus ? Theme.text : Theme.line
            }
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("A hidden value is drawn from its range by the group code that pupils type in. This keeps honest pupils honest; it is no secrecy.")
        }
        Column {
            spacing: 4

            Repeater {
                model: root.assignment.rules

                RuleRow {
                    required property RuleViewModel modelData

                    width: pane.width - 2 * pane.padding
                    rule: modelData
                }
            }
        }
    }
    ErrorNote {
        objectName: "assignmentError"
        Layout.margins: 8
        text: root.assignment.error
    }
    RowLayout {
        Layout.margins: 8

        Field {
            id: groups

            objectName: "groups"
            Layout.fillWidth: true
            placeholderText: qsTr("Group codes: red, blue…")
            Accessible.name: qsTr("Group codes for the key")
        }
        ActionButton {
            text: qsTr("Save key…")
            framed: true
            onClicked: {
                const path = root.assignment.prepareKey(groups.text);
                if (path !== "")
                    picker.askToSave(path);
            }

            FilePicker {
                id: picker

                onPicked: path => root.assignment.saveKey(path)
            }
        }
        ActionButton {
            visible: root.assignment.exists
            text: qsTr("Remove")
            framed: true
            onClicked: {
                root.assignment.remove();
                root.close();
            }
        }
        ActionButton {
            text: qsTr("Apply")
            primary: true
            onClicked: {
                if (root.assignment.applyDraft(instructions.text)) {
                    root.close();
                    root.applied();
                }
            }
        }
    }
}
