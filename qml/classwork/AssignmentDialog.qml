pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property AssignmentViewModel assignment

    component Page: ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    title: qsTr("Assignment")
    preferredWidth: 620
    height: Math.min(680 * Theme.textScale, parent.height - 2 * Theme.gap)
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: {
        tabs.current = 0;
        assignment.beginDraft();
    }

    Tabs {
        id: tabs

        objectName: "assignmentTabs"
        Layout.fillWidth: true
        label: qsTr("Part of the assignment")
        options: [qsTr("Task"), qsTr("Lock and hide"), qsTr("Questions"), qsTr("Class")]
        current: 0
        onChosen: index => current = index
    }

    Page {
        visible: tabs.current === 0

        LabelledField {
            label: qsTr("Title")
            text: root.assignment.draftTitle
            onEdited: typed => root.assignment.draftTitle = typed
        }
        Heading {
            topPadding: 6
            text: qsTr("Instructions for the pupils")
        }
        TextBox {
            id: instructions

            objectName: "instructions"
            Layout.minimumHeight: 132
            text: root.assignment.draftInstructions
            Accessible.name: qsTr("Instructions for the pupils")
            onTextChanged: {
                if (activeFocus)
                    root.assignment.draftInstructions = text;
            }
        }
    }

    Page {
        id: pane

        visible: tabs.current === 1

        WideButton {
            text: root.assignment.allLocked ? qsTr("Free all") : qsTr("Lock all")
            onClicked: root.assignment.lockAll(!root.assignment.allLocked)
        }
        Toggle {
            Layout.fillWidth: true
            text: qsTr("Hide the period, so that pupils have to time it")
            on: root.assignment.draftHidesPeriod
            onClicked: root.assignment.draftHidesPeriod = !on
        }

        Note {
            Layout.fillWidth: true
            text: qsTr("A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.")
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

    Page {
        id: questions

        visible: tabs.current === 2

        Column {
            spacing: 8

            Repeater {
                id: questionRows

                model: root.assignment.questions

                QuestionDraftRow {
                    required property QuestionDraftViewModel modelData

                    width: questions.width - 2 * questions.padding
                    assignment: root.assignment
                    draft: modelData
                }
            }
        }
        Flow {
            id: adders

            Layout.fillWidth: true
            topPadding: 4
            spacing: 6
            enabled: root.assignment.canAskMore

            Repeater {
                model: [qsTr("Add a number"), qsTr("Add a choice"), qsTr("Add free text")]

                ActionButton {
                    required property int index
                    required property string modelData

                    text: modelData
                    framed: true
                    onClicked: {
                        root.assignment.addQuestion(index);
                        (questionRows.itemAt(questionRows.count - 1) as QuestionDraftRow).takeFocus();
                    }
                }
            }
            onYChanged: questions.reveal(adders)
        }
    }

    Page {
        visible: tabs.current === 3

        Heading {
            Layout.fillWidth: true
            text: qsTr("The class’s group codes") + (root.assignment.groupCount === "" ? "" : " · " + root.assignment.groupCount)
        }

        TextBox {
            id: groups

            objectName: "groups"
            text: root.assignment.draftGroups
            placeholderText: qsTr("red, blue… or a column")
            Layout.minimumHeight: 88
            Accessible.name: qsTr("The class’s group codes")
            onTextChanged: {
                if (activeFocus)
                    root.assignment.draftGroups = text;
            }
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.")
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
                const path = root.assignment.prepareKey();
                if (path !== "") {
                    picker.askToSave(path);
                } else if (groups.text.trim() === "") {
                    tabs.current = 3;
                    groups.forceActiveFocus();
                }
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
                if (root.assignment.applyDraft()) {
                    root.close();
                }
            }
        }
    }
}
