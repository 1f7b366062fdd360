pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Chooses the notebook's columns, which two are plotted, and the fit.
ColumnLayout {
    id: root

    required property NotebookViewModel notebook

    Layout.fillWidth: true
    spacing: 4

    WideButton {
        text: qsTr("Columns…")
        onClicked: columns.open()

        OnDemand {
            id: columns

            ColumnsDialog {
                notebook: root.notebook
            }
        }
    }

    RowLayout {
        LabelledChooser {
            label: qsTr("Plot")
            options: root.notebook.titles
            current: root.notebook.up
            onChosen: index => root.notebook.plotUp(index)
        }
        LabelledChooser {
            label: qsTr("Against")
            options: root.notebook.titles
            current: root.notebook.across
            onChosen: index => root.notebook.plotAcross(index)
        }
    }
    Segments {
        objectName: "fit"
        Layout.fillWidth: true
        label: qsTr("Fit")
        options: [qsTr("No fit"), qsTr("Line"), qsTr("Power law")]
        current: root.notebook.fit
        onChosen: index => root.notebook.chooseFit(index)
    }
}
