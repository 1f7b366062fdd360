import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One question of the assignment that is being written.
Card {
    id: root

    required property AssignmentViewModel assignment
    required property QuestionDraftViewModel draft
    required property int index
    readonly property bool isTyped: draft.isNumber && draft.answerKey === ""

    function takeFocus(): void {
        ask.forceActiveFocus();
    }

    objectName: "asked" + (index + 1)
    height: column.height + 2 * column.y
    border.color: Theme.edge

    Column {
        id: column

        x: 10
        y: 6
        width: root.width - 2 * x
        bottomPadding: 4
        spacing: 4

        RowLayout {
            width: column.width

            Heading {
                Layout.fillWidth: true
                text: (root.draft.isNumber ? qsTr("%1. A number, for 1 mark") : root.draft.isChoice ? qsTr("%1. A choice, for 1 mark") : qsTr("%1. Free text, for you to read")).arg(root.index + 1)
            }

            ActionButton {
                text: qsTr("Remove question %1").arg(root.index + 1)
                iconName: "close"
                onClicked: root.assignment.removeQuestion(root.index)
            }
        }

        TextBox {
            id: ask

            objectName: "ask"
            width: column.width
            text: root.draft.ask
            placeholderText: qsTr("The question")
            Accessible.name: placeholderText
            onTextChanged: {
                if (activeFocus)
                    root.draft.ask = text;
            }
        }

        TextBox {
            objectName: "options"
            visible: root.draft.isChoice
            width: column.width
            height: Math.max(72, implicitHeight)
            text: root.draft.options
            placeholderText: qsTr("The options, one to a line")
            Accessible.name: placeholderText
            onTextChanged: {
                if (activeFocus)
                    root.draft.options = text;
            }
        }

        LabelledChooser {
            visible: root.draft.isChoice
            width: column.width
            label: qsTr("The right option")
            options: root.draft.optionList
            current: root.draft.rightOption
            onChosen: index => root.draft.rightOption = index
        }

        LabelledChooser {
            visible: root.draft.isNumber && (root.assignment.hiddenKeys.length > 0 || !root.isTyped)
            width: column.width
            label: qsTr("The right answer")
            options: Array.from(root.assignment.hiddenLabels).concat(qsTr("One number for all"))
            current: root.isTyped ? options.length - 1 : root.assignment.hiddenKeys.indexOf(root.draft.answerKey)
            onChosen: index => root.draft.answerKey = root.assignment.hiddenKeys[index] ?? ""
        }

        Row {
            id: numbers

            readonly property real each: Math.floor((column.width - 2 * spacing) / 3)

            visible: root.draft.isNumber
            spacing: 6

            LabelledField {
                visible: root.isTyped
                width: numbers.each
                label: qsTr("Answer")
                text: root.draft.answer
                inputMethodHints: Qt.ImhPreferNumbers
                onEdited: typed => root.draft.answer = typed
            }

            LabelledField {
                visible: root.isTyped
                width: numbers.each
                label: qsTr("Unit")
                text: root.draft.unit
                onEdited: typed => root.draft.unit = typed
            }

            LabelledField {
                width: numbers.each
                label: qsTr("Tolerance")
                text: root.draft.tolerance
                onEdited: typed => root.draft.tolerance = typed
            }
        }

        Toggle {
            visible: root.draft.isNumber
            width: column.width
            text: qsTr("Ask for its uncertainty too")
            on: root.draft.wantsUncertainty
            onClicked: root.draft.wantsUncertainty = !on
        }

        Field {
            objectName: "hint"
            visible: root.draft.isNumber || root.draft.isChoice
            width: column.width
            text: root.draft.hint
            placeholderText: qsTr("A hint, if you wish")
            Accessible.name: placeholderText
            onTextEdited: root.draft.hint = text
        }
    }
}
