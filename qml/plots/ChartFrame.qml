import QtQuick
import Pendula.ViewModels

// What draws a chart's axes, and the last moments of its curve in bold.
Item {
    required property ChartViewModel plot
    property font axisFont
    // What the axes leave for the data.
    property rect plotArea
}
