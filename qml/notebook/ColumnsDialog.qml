pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property NotebookViewModel notebook

    function addFormula(): void {
        if (root.notebook.addFormula(formula.text))
            formula.clear();
    }

    title: qsTr("Columns")

    ScrollPane {
        id: pane

        Layout.fillWidth: true
        Layout.fillHeight: true

        Column {
            Repeater {
                model: root.notebook.titles

                RowLayout {
                    id: row

                    required property int index
                    required property string modelData

                    width: pane.width - 2 * pane.padding

                    PlainText {
                        Layout.fillWidth: true
                        text: row.modelData
                        elide: Text.ElideRight
                    }
                    ActionButton {
                        text: "±"
                        framed: true
                        Accessible.name: qsTr("Uncertainty of %1").arg(row.modelData)
                        objectName: "edit" + (row.index + 1)
                        onClicked: (one.made() as ColumnDialog).edit(row.index)
                    }
                    ActionButton {
                        text: qsTr("Remove %1").arg(row.modelData)
                        iconName: "close"
                        onClicked: root.notebook.removeColumn(row.index)
                    }
                }
            }
        }
        WideButton {
            text: qsTr("Add a column of your own…")
            onClicked: (one.made() as ColumnDialog).edit(-1)

            OnDemand {
                id: one

                ColumnDialog {
                    notebook: root.notebook
                }
            }
        }
        Chooser {
            Layout.fillWidth: true
            label: qsTr("Add a measurement or a setting")
            options: root.notebook.spareColumns
            onChosen: index => root.notebook.addColumn(index)
        }
        Heading {
            topPadding: 10
            text: qsTr("Add a computed column")
        }
        RowLayout {
            Field {
                id: formula

                objectName: "formula"
                Layout.fillWidth: true
                refused: root.notebook.error !== ""
                placeholderText: qsTr("Type, say, T^2")
                Accessible.name: qsTr("Formula")
                onAccepted: root.addFormula()
            }
            ActionButton {
                text: qsTr("Add")
                primary: true
                onClicked: root.addFormula()
            }
        }
        ErrorNote {
            objectName: "formulaError"
            text: root.notebook.error
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.")
        }
    }
}
