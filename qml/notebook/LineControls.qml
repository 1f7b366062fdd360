import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The ways to judge a fit.
Column {
    id: root

    required property AnalysisViewModel analysis

    Layout.fillWidth: true
    visible: analysis.hasFit

    Toggle {
        visible: root.analysis.hasErrorBars
        width: root.width
        text: qsTr("Weigh by the error bars")
        on: root.analysis.weighted
        onClicked: root.analysis.weighted = !on
    }

    Toggle {
        visible: root.analysis.hasLine
        width: root.width
        text: qsTr("Steepest and shallowest lines")
        on: root.analysis.extremeLines
        onClicked: root.analysis.extremeLines = !on
    }

    Toggle {
        width: root.width
        text: qsTr("Residuals")
        on: root.analysis.residuals
        onClicked: root.analysis.residuals = !on
    }

    Prose {
        objectName: "fitRemarks"
        width: root.width
        words: root.analysis.remarks
        color: Theme.dimText
        font.pixelSize: Theme.smallTextSize
    }
}
