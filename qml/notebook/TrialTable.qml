pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels
import Pendula.Views

// The trials. It scrolls both ways, and a tap or Enter opens a row.
ListView {
    id: root

    required property NotebookViewModel notebook
    readonly property real numberWidth: 36
    readonly property real cellWidth: Math.max(76, (width - numberWidth - 8) / Math.max(1, notebook.titles.length))

    signal opened(int trial, string note)

    component Cells: Row {
        id: line

        required property string number
        required property list<string> texts
        required property real cellWidth
        property bool isHeader: false

        PlainText {
            width: 36
            height: line.height
            leftPadding: 2
            text: line.number
            color: Theme.dimText
            font.pixelSize: Theme.smallTextSize
        }
        Repeater {
            model: line.texts.length

            PlainText {
                required property int index

                width: line.cellWidth
                height: line.height
                leftPadding: 4
                text: index < line.texts.length ? line.texts[index] : ""
                color: line.isHeader ? Theme.dimText : Theme.text
                font.pixelSize: line.isHeader ? Theme.smallTextSize : Theme.textSize - 1
                font.bold: line.isHeader
                horizontalAlignment: Text.AlignRight
                wrapMode: line.isHeader ? Text.Wrap : Text.NoWrap
                maximumLineCount: 2
                elide: Text.ElideRight
            }
        }
    }

    objectName: "trials"
    contentWidth: numberWidth + notebook.titles.length * cellWidth + 8
    flickableDirection: Flickable.AutoFlickIfNeeded
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    reuseItems: true
    activeFocusOnTab: count > 0
    headerPositioning: ListView.OverlayHeader
    model: notebook.trials
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Trials")
    onCountChanged: showLast.restart()

    ScrollBar.vertical: ThinScrollBar {
    }
    ScrollBar.horizontal: ThinScrollBar {
    }

    header: Rectangle {
        z: 2
        width: root.contentWidth
        height: 38
        color: Theme.panel

        Cells {
            height: parent.height
            number: "#"
            texts: root.notebook.titles
            cellWidth: root.cellWidth
            isHeader: true
        }
    }
    delegate: KeyButton {
        id: row

        required property int index
        required property list<string> cells
        required property string note

        objectName: "trial" + (index + 1)
        width: root.contentWidth
        height: Theme.target
        focusPolicy: Qt.NoFocus
        Accessible.name: qsTr("Trial %1: %2 %3").arg(index + 1).arg(cells.toString()).arg(note)
        onClicked: root.opened(index, note)

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
        Cells {
            height: row.note === "" ? row.height : 28
            number: row.index + 1
            texts: row.cells
            cellWidth: root.cellWidth
        }
        Note {
            x: root.numberWidth
            y: 24
            width: row.width - x
            text: row.note
            wrapMode: Text.NoWrap
            maximumLineCount: 1
            elide: Text.ElideRight
        }
        FocusRing {
            visible: row.activeFocus
        }
    }

    // The new row has no place until the view has laid itself out.
    Timer {
        id: showLast

        interval: 0
        onTriggered: root.positionViewAtEnd()
    }
}
