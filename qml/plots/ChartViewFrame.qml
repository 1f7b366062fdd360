import QtQuick
import QtCharts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// Qt Charts is deprecated, so this is the only view that uses it.
ChartFrame {
    id: root

    component TickAxis: CategoryAxis {
        labelsPosition: CategoryAxis.AxisLabelsPositionOnValue
        truncateLabels: false
        color: Theme.line
        gridLineColor: Theme.line
        labelsColor: Theme.dimText
    }

    plotArea: Qt.rect(chart.x + chart.plotArea.x, chart.y + chart.plotArea.y, chart.plotArea.width, chart.plotArea.height)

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
}
