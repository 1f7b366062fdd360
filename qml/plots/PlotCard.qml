import QtQuick
import Pendula.ViewModels
import Pendula.Views

Card {
    id: root

    required property PlotViewModel plot

    objectName: "phasePlot"
    Accessible.role: Accessible.Chart
    Accessible.name: plot.title

    PhaseChart {
        anchors.fill: parent
        anchors.margins: 8
        anchors.topMargin: title.y + title.height + 4
        plot: root.plot
    }

    PlainText {
        id: title

        x: 16
        y: 10
        text: root.plot.title
        font.pixelSize: Theme.textSize * Theme.emphasis
        font.bold: true
    }
}
