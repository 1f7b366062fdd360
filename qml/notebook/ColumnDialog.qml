import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// One column's uncertainty, and the name and unit of an own column or a formula.
Sheet {
    id: root

    required property NotebookViewModel notebook
    readonly property TableViewModel table: notebook.table
    // −1 for a new one
    property int column: -1
    property bool hasName: true
    property bool isDerived: false
    property string formula
    property string error

    function edit(index: int): void {
        root.column = index;
        root.formula = index < 0 ? "" : root.table.formulaOf(index);
        root.hasName = index < 0 || root.table.isOwn(index) || root.formula !== "";
        root.isDerived = root.table.isDerived(index);
        name.text = index < 0 ? "" : root.table.symbolOf(index);
        unit.text = index < 0 ? "" : root.table.unitOf(index);
        uncertainty.text = index < 0 ? "" : root.table.uncertaintyOf(index);
        root.title = index < 0 ? qsTr("A column of your own") : root.notebook.titles[index];
        root.error = "";
        root.open();
    }

    function finish(): void {
        root.error = root.table.enterColumn(root.column, name.text, unit.text, uncertainty.text);
        if (root.error === "")
            root.close();
    }

    title: ""
    firstFocus: (hasName ? name.input : isDerived ? done : uncertainty.input) as Item

    Column {
        id: fields

        Layout.fillWidth: true
        Layout.margins: 8
        spacing: 4

        Row {
            visible: root.hasName
            spacing: 8

            LabelledField {
                id: name

                width: Math.round(0.62 * fields.width)
                label: qsTr("Name")
                onAccepted: root.finish()
            }

            LabelledField {
                id: unit

                width: fields.width - name.width - 8
                label: qsTr("Unit")
                placeholderText: "cm"
                onAccepted: root.finish()
            }
        }

        LabelledField {
            id: uncertainty

            visible: !root.isDerived
            width: fields.width
            label: qsTr("Uncertainty")
            placeholderText: "±"
            onAccepted: root.finish()
        }

        Note {
            width: fields.width
            text: root.formula !== "" ? qsTr("It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.").arg(root.formula) : root.isDerived ? qsTr("Its uncertainty follows from the timings.") : qsTr("Type a number in the column’s unit, a percentage, or the name of your own column that holds it.")
        }

        ErrorNote {
            objectName: "columnError"
            width: fields.width
            text: root.error
        }

        Flow {
            width: fields.width
            topPadding: 8
            layoutDirection: Qt.RightToLeft
            spacing: 8

            ActionButton {
                id: done

                width: Math.max(90, implicitWidth)
                text: qsTr("Done")
                primary: true
                onClicked: root.finish()
            }

            ActionButton {
                visible: root.column >= 0
                text: qsTr("Remove the column")
                framed: true
                onClicked: {
                    root.close();
                    root.notebook.removeColumn(root.column);
                }
            }
        }
    }
}
