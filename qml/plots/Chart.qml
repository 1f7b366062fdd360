import QtQuick
import QtCharts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// Qt Charts is deprecated, so this is the only view that uses it.
Item {
    id: root

    required property ChartViewModel plot
    required property bool interactive
    property bool showsSummary: true
    readonly property font axisFont: Qt.font({
            "family": Theme.fontFamily,
            "pixelSize": Math.min(Theme.smallTextSize * Theme.emphasis, Math.max(13, Math.floor((height - 70) / 9)))
        })

    component TickAxis: CategoryAxis {
        labelsPosition: CategoryAxis.AxisLabelsPositionOnValue
        truncateLabels: false
        color: Theme.line
        gridLineColor: Theme.line
        labelsColor: Theme.dimText
    }

    // A chart never wipes what it has drawn on its border.
    clip: true

    ChartView {
        id: chart

        // A chart keeps a border of its own, which no margin removes.
        anchors.fill: parent
        anchors.margins: -10
        margins.left: 0
        margins.right: Math.ceil(1.6 * root.axisFont.pixelSize) // Half of a label such as 30000
        margins.top: Math.ceil(0.6 * root.axisFont.pixelSize)
        margins.bottom: 0
        backgroundColor: Theme.panel
        backgroundRoundness: 0
        legend.visible: false
        antialiasing: true

        TickAxis {
            id: xAxis

            labelsFont: root.axisFont
            titleFont: root.axisFont
        }

        TickAxis {
            id: yAxis

            labelsFont: root.axisFont
            titleFont: root.axisFont
        }

        LineSeries {
            id: seriesB

            axisX: xAxis
            axisY: yAxis
            color: Theme.b
            width: 1.6 * Theme.emphasis
        }

        LineSeries {
            id: seriesA

            objectName: "plotSeriesA"
            axisX: xAxis
            axisY: yAxis
            color: Theme.a
            width: 2.6 * Theme.emphasis
        }
    }

    ChartFeeder {
        plot: root.plot
        xAxis: xAxis
        yAxis: yAxis
        seriesA: seriesA
        seriesB: seriesB
    }

    MarkLayer {
        anchors.fill: area
        anchors.margins: -overhang
        visible: root.plot.hasMarks || root.plot.hasRaster
        plot: root.plot
    }
    InkLayer {
        id: area

        objectName: "plotPath"
        x: Math.round(chart.x + chart.plotArea.x)
        y: Math.round(chart.y + chart.plotArea.y)
        width: chart.plotArea.width
        height: chart.plotArea.height
        source: root.plot.path

        Rectangle {
            visible: root.interactive && root.plot.againstTime && root.plot.showsA
            x: Math.round(root.plot.presentA.x)
            width: 1
            height: area.height
            color: Theme.dimText
        }
        PresentDot {
            visible: root.plot.showsB
            at: root.plot.presentB
            color: Theme.panel
            border.color: Theme.b
        }

        PresentDot {
            objectName: "plotDotA"
            visible: root.plot.showsA
            at: root.plot.presentA
            color: Theme.text
            border.color: Theme.a
        }
    }

    StageLabel {
        id: summary

        objectName: "plotSummary"
        visible: root.showsSummary
        x: area.x + 6
        y: area.y + 2
        width: area.width - 8
        text: Theme.unbroken(root.plot.summary)
        color: Theme.b
        font.bold: true

        Rectangle {
            z: -1
            width: summary.contentWidth
            height: summary.height
            color: Theme.panel
            opacity: 0.85
        }
    }
    PlotGestures {
        objectName: "plotArea"
        anchors.fill: area
        enabled: root.interactive
        plot: root.plot
    }
    Binding {
        target: root.plot
        property: "areaSize"
        value: Qt.size(area.width, area.height)
    }
}
