import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Which trials are averaged, and how uncertain a mean is.
Column {
    id: root

    required property AnalysisViewModel analysis

    Layout.fillWidth: true
    spacing: 4

    LabelledSegments {
        width: root.width
        label: qsTr("Average the repeats")
        options: [qsTr("No"), qsTr("Alike trials"), qsTr("All trials")]
        current: root.analysis.repeats
        onChosen: index => root.analysis.repeats = index
    }

    Segments {
        visible: root.analysis.repeats > 0
        width: root.width
        label: qsTr("Uncertainty of a mean")
        options: [qsTr("Half-range"), qsTr("Standard error")]
        current: root.analysis.spread
        onChosen: index => root.analysis.spread = index
    }
}
