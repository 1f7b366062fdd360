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
    onAboutToShow: assignment.beginDraft()

    ScrollPane {
        id: pane

        Layout.fillWidth: true
        Layout.fillHeight: true

        Heading {
            text: qsTr("Instructions for the pupils")
        }
        TextBox {
            id: instructions

            objectName: "instructions"
            Layout.minimumHeight: 88
            text: root.assignment.draftInstructions
            Accessible.name: qsTr("Instructions for the pupils")
            onTextChanged: root.assignment.draftInstructions = text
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

        Heading {
            Layout.fillWidth: true
            topPadding: 10
            text: qsTr("Group codes for the key") + (root.assignment.groupCount === "" ? "" : " · " + root.assignment.groupCount)
        }

        TextBox {
            id: groups

            objectName: "groups"
            text: root.assignment.draftGroups
            placeholderText: qsTr("red, blue… or a column")
            Accessible.name: qsTr("Group codes for the key")
            onTextChanged: root.assignment.draftGroups = text
        }
    }
    ErrorNote {
        objectName: "assignmentError"
        Layout.margins: 8
        text: root.assignment.error
    }
    Flow {
        Layout.fillWidth: true
        Layout.margins: 8
        spacing: 6

        ActionButton {
            visible: root.assignment.hasDraft
            text: qsTr("Discard draft")
            framed: true
            onClicked: root.assignment.discardDraft()
        }

        ActionButton {
            text: qsTr("Save key…")
            framed: true
            onClicked: {
                const path = root.assignment.prepareKey(groups.text);
                if (path !== "")
                    picker.askToSave(path);
                else if (groups.text.trim() === "")
                    groups.forceActiveFocus();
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
