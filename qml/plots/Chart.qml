pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A chart's frame, with its marks, its curve and its cursor over that.
Item {
    id: root

    required property ChartViewModel plot
    required property bool interactive
    readonly property font axisFont: Qt.font({
            "family": Theme.fontFamily,
            "pixelSize": Math.min(Theme.smallTextSize * Theme.emphasis, Math.max(height < 140 ? 10 : 13, Math.floor((height - 70) / 9)), Math.max(8, Math.floor(width / 17)))
        })

    // A chart never wipes what it has drawn on its border.
    clip: true

    Loader {
        id: frame

        readonly property rect plotArea: item ? (item as ChartFrame).plotArea : Qt.rect(0, 0, 0, 0)

        anchors.fill: parent
        Component.onCompleted: setSource(Theme.usesQtCharts ? "ChartViewFrame.qml" : "PaintedFrame.qml", {
                "plot": root.plot,
                "axisFont": Qt.binding(() => root.axisFont)
            })
    }

    // The cursor passes under the titles of stacked axes, which are among the marks.
    Rectangle {
        visible: root.interactive && root.plot.againstTime && root.plot.showsA
        x: area.x + Math.round(root.plot.presentA.x)
        y: area.y
        width: 1
        height: area.height
        color: Theme.dimText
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
        x: Math.round(frame.plotArea.x)
        y: Math.round(frame.plotArea.y)
        width: frame.plotArea.width
        height: frame.plotArea.height
        source: root.plot.path

        Repeater {
            model: root.plot.curveCount - 1

            InkLayer {
                id: other

                required property int index

                width: area.width
                height: area.height
                source: root.plot.pathOf(index + 1)

                PresentDot {
                    at: other.source.present
                    color: Theme.text
                    border.color: other.source.color
                }
            }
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
            border.color: root.plot.curveCount > 1 ? root.plot.path.color : Theme.a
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

    Binding {
        target: root.plot
        property: "tickSize"
        value: root.axisFont.pixelSize
    }
}
