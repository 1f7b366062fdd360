import QtQuick
import Pendula.ViewModels

Item {
    id: root

    required property ChartViewModel plot

    implicitHeight: Math.ceil(52 * Theme.emphasis * Theme.textScale)

    LegendLayer {
        anchors.fill: parent
        anchors.margins: -overhang
        plot: root.plot
    }
}
