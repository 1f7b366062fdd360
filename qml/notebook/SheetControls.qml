pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A lab sheet's count of swings, and the working from its lines to its result.
Column {
    id: root

    required property NotebookViewModel notebook
    readonly property AnalysisViewModel analysis: notebook.analysis
    // It says how to take one row, until there is a result.
    required property string steps
    property string error

    objectName: "sheetControls"
    spacing: 6

    RowLayout {
        visible: root.analysis.hasTimings
        width: root.width

        Prose {
            words: qsTr("Swings in each timing")
        }

        Field {
            objectName: "timedSwings"
            Layout.preferredWidth: 72 * Theme.textScale
            text: root.analysis.timedSwings
            refused: root.error !== ""
            horizontalAlignment: Text.AlignRight
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            Accessible.name: qsTr("Swings in each timing")
            onEditingFinished: {
                root.error = root.analysis.enterTimedSwings(text);
                text = Qt.binding(() => root.analysis.timedSwings);
            }
            onAccepted: focus = false
        }
    }

    ErrorNote {
        objectName: "sheetError"
        width: root.width
        text: root.error || Theme.unbroken(root.analysis.slips)
    }

    Prose {
        width: root.width
        words: root.analysis.working.length > 0 ? "" : root.steps
        font.pixelSize: Theme.smallTextSize
    }

    Heading {
        width: root.width
        topPadding: 4
        text: qsTr("The working")
    }

    Note {
        visible: root.analysis.working.length === 0
        width: root.width
        text: root.analysis.slips === "" ? qsTr("It appears once the sheet has three lengths.") : qsTr("It appears once those rows are corrected.")
    }

    Repeater {
        model: root.analysis.working

        Prose {
            required property string modelData

            width: root.width
            words: modelData
            font.pixelSize: Theme.smallTextSize
        }
    }

    ReportButton {
        visible: root.notebook.count > 0
        width: root.width
        notebook: root.notebook
    }
}
