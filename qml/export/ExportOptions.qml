import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property ExportViewModel exporter
    readonly property bool drawsRun: !exporter.isTable && !exporter.chaos
    readonly property bool isStill: !exporter.isTable && !exporter.isVideo
    readonly property bool inMillimetres: isStill && exporter.inMillimetres
    readonly property bool hasChart: !exporter.isTable && (exporter.chaos || exporter.view >= 2)

    component PictureToggle: Toggle {
        Layout.fillWidth: true
    }

    component Amount: LabelledField {
        inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
    }

    Segments {
        Layout.fillWidth: true
        label: qsTr("Format")
        options: root.exporter.formats
        current: root.exporter.format
        onChosen: index => root.exporter.format = index
    }

    Segments {
        objectName: "exportSubject"
        Layout.fillWidth: true
        visible: root.exporter.offersChaos
        label: qsTr("What to export")
        options: [qsTr("Chaos tool"), qsTr("The run")]
        current: root.exporter.chaos ? 0 : 1
        onChosen: index => root.exporter.chaos = index === 0
    }

    LabelledSegments {
        objectName: "exportView"
        visible: root.drawsRun
        label: qsTr("Shows")
        options: Array.from(root.exporter.views).map(view => Array.of(qsTr("Trails"), qsTr("Stage"), qsTr("Plot 1"), qsTr("Plot 2"), qsTr("All"))[view])
        current: Array.from(root.exporter.views).indexOf(root.exporter.view)
        onChosen: index => root.exporter.view = root.exporter.views[index]
    }

    Segments {
        Layout.fillWidth: true
        visible: root.drawsRun
        label: qsTr("How much")
        options: [qsTr("Visible trail"), qsTr("Whole run")]
        current: root.exporter.wholeRun ? 1 : 0
        onChosen: index => root.exporter.wholeRun = index === 1
    }

    RowLayout {
        visible: root.exporter.isVideo

        Amount {
            label: qsTr("Clip starts at")
            text: root.exporter.clipStart
            onEdited: text => root.exporter.clipStart = text
        }

        Amount {
            label: qsTr("Clip ends at")
            text: root.exporter.clipEnd
            onEdited: text => root.exporter.clipEnd = text
        }
    }

    LabelledSegments {
        visible: !root.exporter.isTable
        label: qsTr("Background")
        options: root.exporter.isVideo ? [qsTr("Light"), qsTr("Dark")] : [qsTr("Light"), qsTr("Dark"), qsTr("Transparent")]
        current: root.exporter.background
        onChosen: index => root.exporter.background = index
    }

    LabelledSegments {
        visible: root.isStill
        label: qsTr("Size")
        options: [root.exporter.isVector ? qsTr("Whole page") : qsTr("Pixels"), qsTr("Millimetres")]
        current: root.exporter.inMillimetres ? 1 : 0
        onChosen: index => root.exporter.inMillimetres = index === 1
    }

    RowLayout {
        visible: root.inMillimetres

        Amount {
            label: qsTr("Width (mm)")
            text: root.exporter.widthInMillimetres
            onEdited: text => root.exporter.widthInMillimetres = text
        }

        Amount {
            label: qsTr("Height (mm)")
            text: root.exporter.heightInMillimetres
            onEdited: text => root.exporter.heightInMillimetres = text
        }
    }

    RowLayout {
        visible: !root.exporter.isTable && !root.exporter.isVector && !root.inMillimetres

        Amount {
            label: qsTr("Width (px)")
            text: root.exporter.width
            onEdited: text => root.exporter.width = text
        }

        Amount {
            label: qsTr("Height (px)")
            text: root.exporter.height
            onEdited: text => root.exporter.height = text
        }
    }

    RowLayout {
        visible: root.exporter.isVector && !root.inMillimetres

        LabelledSegments {
            Layout.preferredWidth: 120
            label: qsTr("Paper")
            options: ["A4", qsTr("Letter")]
            current: root.exporter.paper
            onChosen: index => root.exporter.paper = index
        }

        LabelledSegments {
            Layout.preferredWidth: 200
            label: qsTr("Way up")
            options: [qsTr("Landscape"), qsTr("Portrait")]
            current: root.exporter.portrait ? 1 : 0
            onChosen: index => root.exporter.portrait = index === 1
        }
    }

    Amount {
        visible: !root.exporter.isTable
        label: qsTr("Font size (pt)")
        text: root.exporter.fontSize
        placeholderText: qsTr("Auto")
        onEdited: text => root.exporter.fontSize = text
    }

    LabelledField {
        visible: !root.exporter.isTable
        label: qsTr("Caption")
        text: root.exporter.caption
        onEdited: text => root.exporter.caption = text
    }

    PictureToggle {
        visible: root.hasChart
        text: qsTr("Graph’s title")
        on: root.exporter.title
        onClicked: root.exporter.title = !on
    }

    PictureToggle {
        visible: root.hasChart
        text: qsTr("Graph’s note")
        on: root.exporter.chartNote
        onClicked: root.exporter.chartNote = !on
    }

    PictureToggle {
        visible: root.hasChart && root.exporter.chaos && root.exporter.offersExplanation
        text: qsTr("How to read it")
        on: root.exporter.explanation
        onClicked: root.exporter.explanation = !on
    }

    PictureToggle {
        visible: root.drawsRun && root.exporter.offersInstruments
        text: qsTr("Arrows and instruments")
        on: root.exporter.instruments
        onClicked: root.exporter.instruments = !on
    }

    PictureToggle {
        visible: !root.exporter.isTable
        text: qsTr("Legend")
        on: root.exporter.legend
        onClicked: root.exporter.legend = !on
    }

    PictureToggle {
        visible: root.drawsRun || (!root.exporter.isTable && root.exporter.chaosMoves)
        text: qsTr("Scale bar")
        on: root.exporter.scaleBar
        onClicked: root.exporter.scaleBar = !on
    }

    PictureToggle {
        visible: !root.exporter.isTable
        text: qsTr("Parameter line")
        on: root.exporter.parameterLine
        onClicked: root.exporter.parameterLine = !on
    }

    Amount {
        visible: root.exporter.isTable && !root.exporter.chaos
        label: qsTr("Interval between rows")
        text: root.exporter.interval
        onEdited: text => root.exporter.interval = text
    }

    LabelledSegments {
        visible: root.exporter.isTable
        label: qsTr("Angles")
        options: [qsTr("Radians"), qsTr("Degrees")]
        current: root.exporter.degrees ? 1 : 0
        onChosen: index => root.exporter.degrees = index === 1
    }

    LabelledSegments {
        visible: root.exporter.isTable
        label: qsTr("Form")
        options: [qsTr("Plain"), qsTr("My spreadsheet’s")]
        current: root.exporter.spreadsheet ? 1 : 0
        onChosen: index => root.exporter.spreadsheet = index === 1
    }
}
