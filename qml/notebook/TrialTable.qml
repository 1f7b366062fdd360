pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels
import Pendula.Views

// The trials. It scrolls both ways, and a tap or Enter opens a row.
ListView {
    id: root

    required property NotebookViewModel notebook
    readonly property real numberWidth: 2.8 * Theme.smallTextSize
    readonly property real cellWidth: Math.max(76 * Theme.textScale, (width - numberWidth - 8) / Math.max(1, notebook.titles.length))

    signal opened(int trial, string note)

    objectName: "trials"
    contentWidth: numberWidth + notebook.titles.length * cellWidth + 8
    flickableDirection: Flickable.AutoFlickIfNeeded
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    reuseItems: true
    activeFocusOnTab: count > 0
    topMargin: 38 * Theme.textScale
    preferredHighlightBegin: topMargin
    preferredHighlightEnd: height
    highlightRangeMode: ListView.ApplyRange
    highlightMoveDuration: 0
    model: notebook.trials
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Trials")
    onCountChanged: showLast.restart()

    ScrollBar.vertical: ThinScrollBar {
    }
    ScrollBar.horizontal: ThinScrollBar {
    }

    // Not the view's header, which cannot be a bound component in Qt 6.4.
    Rectangle {
        z: 2
        parent: root
        x: -root.contentX
        width: root.contentWidth
        height: root.topMargin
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
        height: Math.round(Theme.target * Theme.textScale)
        focusPolicy: Qt.NoFocus
        Accessible.name: qsTr("Trial %1: %2 %3").arg(index + 1).arg(cells.toString()).arg(note)
        onClicked: root.opened(index, note)

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
        Cells {
            height: row.note === "" ? row.height : 0.64 * row.height
            number: row.index + 1
            texts: row.cells
            cellWidth: root.cellWidth
        }
        Note {
            x: root.numberWidth
            y: 0.55 * row.height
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
        onTriggered: {
            root.currentIndex = root.count - 1;
            root.positionViewAtEnd();
        }
    }
}
