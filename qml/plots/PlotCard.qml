import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A chart under a title that opens a menu. Its children stand to the right of that.
Card {
    id: root

    required property ChartViewModel plot
    // Whether it has a cursor and a zoom.
    required property bool interactive
    property alias options: title.options
    default property alias buttons: buttonRow.data

    signal chosen(int index)

    Chart {
        anchors.fill: parent
        anchors.margins: 8
        anchors.topMargin: reading.y + reading.height
        anchors.bottomMargin: 4
        visible: root.plot.message === ""
        plot: root.plot
        interactive: root.interactive
    }
    Chooser {
        id: title

        x: 4
        width: buttonRow.x - x
        padding: 8
        maximumLineCount: 2
        label: qsTr("Choose the graph")
        options: []
        text: root.plot.title
        framed: false
        font.bold: true
        font.pixelSize: Theme.textSize * Theme.emphasis
        onChosen: index => root.chosen(index)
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
        id: reading

        objectName: "cursorReading"
        x: Theme.gap
        y: title.height - 4
        width: root.width - x - 4
        height: root.interactive ? 18 * Theme.emphasis * Theme.textScale : 0
        visible: root.interactive
        text: visible ? root.plot.reading : ""
        color: Theme.text
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }
    StageLabel {
        objectName: "plotMessage"
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: title.height
        visible: text !== ""
        text: root.plot.message
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
