import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The frame that needs no Qt Charts.
ChartFrame {
    id: root

    objectName: "paintedFrame"
    plotArea: axes.plotArea

    AxesLayer {
        id: axes

        anchors.fill: parent
        plot: root.plot
        font: root.axisFont
    }

    InkLayer {
        x: Math.round(root.plotArea.x)
        y: Math.round(root.plotArea.y)
        width: root.plotArea.width
        height: root.plotArea.height
        source: root.plot.recentPath
    }
}
