pragma ComponentBehavior: Bound
import QtQuick
import QtCharts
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

            titleVisible: root.height > 100 // Below that, a chart cuts it to three dots.
            labelsFont: root.axisFont
            titleFont: root.axisFont
        }

        TickAxis {
            id: yAxis

            labelsFont: root.axisFont
            // A chart cuts a title that is longer than its axis, and the unit would go first.
            titleFont: Qt.font({
                    "family": root.axisFont.family,
                    "pixelSize": Math.max(7, Math.min(root.axisFont.pixelSize, Math.floor((root.height - 5 * root.axisFont.pixelSize) / (0.56 * root.plot.upTitle.length + 1))))
                })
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

    // A category axis has no minor grid of its own.
    Repeater {
        model: root.plot.minorAcross.length

        Rectangle {
            required property int index

            x: Math.floor(root.plotArea.x + (root.plot.minorAcross[index] ?? 0) * root.plotArea.width)
            y: root.plotArea.y
            width: 1
            height: root.plotArea.height
            color: Theme.minorLine
        }
    }

    Repeater {
        model: root.height > 12 * root.plot.minorUp.length ? root.plot.minorUp.length : 0

        Rectangle {
            required property int index

            x: root.plotArea.x
            y: Math.floor(root.plotArea.y + (1 - (root.plot.minorUp[index] ?? 0)) * root.plotArea.height)
            width: root.plotArea.width
            height: 1
            color: Theme.minorLine
        }
    }

    ChartFeeder {
        plot: root.plot
        view: chart
        xAxis: xAxis
        yAxis: yAxis
        seriesA: seriesA
        seriesB: seriesB
    }
}
