import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A chart under a title that opens a menu. Its children stand to the right of that.
Card {
    id: root

    required property ChartViewModel plot
    // Whether it has a cursor and a zoom.
    required property bool interactive
    // The room left below the chart. If there is any, the summary is the owner's to show.
    property real footroom: 0
    property bool showsKey: true

    // Otherwise the title is only words.
    property bool hasMenu: true
    // A card that is wide and low has its answer beside its title.
    readonly property bool isStrip: hasMenu && width > Math.max(640 * Theme.textScale, 2.4 * height)
    readonly property real headroom: key.y + (showsKey ? key.height : 0)
    // By about this much, the axes take more of the width than of the height.
    readonly property real axesExcess: 24 * Theme.emphasis * Theme.textScale
    property alias options: title.options
    property alias answerName: headline.objectName
    default property alias buttons: buttonRow.data

    signal chosen(int index)

    Chart {
        readonly property real room: Math.max(0, root.height - root.headroom - root.footroom - 4)

        x: Math.round((root.width - width) / 2)
        y: root.headroom + Math.round((room - height) / 2)
        width: Math.max(0, root.plot.square ? Math.min(root.width - 16, room + root.axesExcess) : root.width - 16)
        height: root.plot.square ? Math.min(room, Math.max(0, width - root.axesExcess)) : room
        visible: root.plot.message === ""
        plot: root.plot
        interactive: root.interactive
    }
    Chooser {
        id: title

        readonly property real room: buttonRow.x - x

        x: 4
        width: Math.min(Math.ceil(oneLine.advanceWidth) + 2 * padding + 32, room)
        padding: 8
        visible: root.hasMenu

        label: qsTr("Choose the graph")
        options: []
        text: root.plot.title
        framed: false
        font.bold: true
        font.pixelSize: Math.min(Theme.textSize * Theme.emphasis, Math.max(13, Math.min(room / Math.max(13, text.length / 3), root.height / 12)))
        onChosen: index => root.chosen(index)

        TextMetrics {
            id: oneLine

            font: title.font
            text: title.text
        }
    }
    Heading {
        visible: !root.hasMenu
        x: Theme.gap
        width: buttonRow.x - x
        height: title.height
        text: root.plot.title
        color: Theme.text
        font.pixelSize: title.font.pixelSize
    }

    Digits {
        id: headline

        objectName: "graphAnswer"
        x: root.isStrip ? title.x + title.width + Theme.gap : Theme.gap
        y: root.isStrip ? 2 : title.height - 2
        width: (root.isStrip ? buttonRow.x : root.width - Theme.gap) - x
        height: !visible ? 0 : root.isStrip ? title.height - 2 : Math.ceil(1.37 * font.pixelSize) + 2
        text: root.plot.answer
        fontSizeMode: Text.Fit

        font.pixelSize: Math.min(30 * Theme.textScale * Theme.emphasis, Math.max(root.isStrip ? 28 : 17, root.height / 16))
    }

    Row {
        id: buttonRow

        x: root.width - width - 4

        ActionButton {
            visible: root.plot.zoomed
            text: qsTr("Fit the graph")
            iconName: "fit"
            onClicked: root.plot.fit()
        }
    }
    StageLabel {
        id: summary

        objectName: "plotSummary"
        visible: root.footroom === 0 && text !== ""
        x: Theme.gap
        y: title.height + (root.isStrip ? 0 : headline.height) - 4
        width: root.width - x - 4
        text: Theme.unbroken(root.plot.summary.split("\n").join(" · "))
        color: Theme.text
        font.bold: true
    }

    StageLabel {
        id: reading

        readonly property int lines: Math.min(root.height > 480 ? 4 : root.plot.curveCount > 1 ? 2 : 1, Math.ceil(0.46 * font.pixelSize * root.plot.readingLength / Math.max(1, width)))

        objectName: "cursorReading"
        x: Theme.gap
        y: summary.y + (summary.visible ? summary.height : 0)
        width: root.width - x - 4
        height: root.interactive ? 18 * lines * Theme.emphasis * Theme.textScale : 0
        visible: root.interactive
        text: visible ? Theme.unbroken(root.plot.reading) : ""
        color: Theme.text
        wrapMode: lines > 1 ? Text.Wrap : Text.NoWrap
        // A number that is cut short is another number.
        fontSizeMode: lines > 1 ? Text.Fit : Text.HorizontalFit
        minimumPixelSize: 6
    }

    ChartKey {
        id: key

        visible: root.showsKey
        x: Theme.gap
        y: reading.y + reading.height
        width: root.width - x - 4
        plot: root.plot
    }
    StageLabel {
        objectName: "plotMessage"
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: title.height
        anchors.bottomMargin: root.footroom + 8
        visible: text !== ""
        text: Theme.unbroken(root.plot.message)
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
        minimumPixelSize: 9
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
