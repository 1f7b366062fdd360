pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels
import Pendula.Views

// The trials. It scrolls both ways. A tap or Enter opens a cell, a trial's number or a heading.
ListView {
    id: root

    required property NotebookViewModel notebook
    readonly property TableViewModel table: notebook.table
    readonly property real rowHeight: Math.round(Theme.target * Theme.textScale)
    readonly property real numberWidth: rowHeight
    readonly property list<real> leastWidths: Array.from(table.lengths).map(length => Math.max(60 * Theme.textScale, 0.55 * Theme.textSize * length + 10))
    readonly property real spare: Math.max(0, Math.min(90 * leastWidths.length, Array.from(leastWidths).reduce((rest, least) => rest - least, width - numberWidth - 8)))
    readonly property list<real> widths: Array.from(leastWidths).map(least => Math.floor(least + spare / leastWidths.length))
    // With currentIndex, the cell that the keys act on; −1 for the trial's number.
    property int column: 0
    // The column that was just added, which stays in view until the user goes elsewhere.
    property int added: -1
    // Why what was typed was refused.
    property string error

    function leftOf(column: int): real {
        return Array.from(root.widths).slice(0, Math.max(0, column)).reduce((sum, size) => sum + size, root.numberWidth);
    }

    function goTo(row: int, column: int): void {
        root.added = -1;
        root.currentIndex = Math.max(0, Math.min(row, root.count - 1));
        root.column = Math.max(-1, Math.min(column, root.widths.length - 1));
        root.showColumn(root.column);
    }

    function showColumn(column: int): void {
        const left = column < 1 ? 0 : root.leftOf(column);
        root.contentX = Math.max(0, Math.min(left, Math.max(root.contentX, root.leftOf(column + 1) + 8 - root.width)));
    }

    function open(row: int, column: int): void {
        if (editor.visible && !editor.commit())
            return;
        root.goTo(row, column);
        root.forceActiveFocus();
        if (root.table.showsMeans)
            root.error = qsTr("Means are worked out. Choose Trials to change a reading.");
        else if (column < 0 && row < root.notebook.count)
            (trialDialog.made() as TrialDialog).edit(row, (root.currentItem as TrialRow).note);
        else if (column < 0)
            root.open(row, 0);
        else if (root.table.isDerivedIn(row, column))
            root.error = root.table.isDerived(column) ? qsTr("This column is worked out from the others.") : qsTr("This period is worked out from the row’s timings.");
        else if (column < root.widths.length)
            editor.begin(root.table.cellText(row, column));
    }

    // The next cell that can be typed in: to the right, or else on the next row.
    function openNext(): void {
        const typable = Array.from(root.widths).map((width, column) => column).filter(column => !root.table.isDerivedIn(root.currentIndex, column));
        const next = typable.find(column => column > root.column);
        root.open(next === undefined ? root.currentIndex + 1 : root.currentIndex, next ?? typable[0]);
    }

    function tellCursor(): void {
        root.table.setCursor(root.currentIndex, root.activeFocus ? root.column : -1);
    }

    function beginsNumber(event: KeyEvent): bool {
        return /^[-\d.,]$/.test(event.text) && root.column >= 0;
    }

    objectName: "trials"
    contentWidth: leftOf(widths.length) + 8
    flickableDirection: Flickable.AutoFlickIfNeeded
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    reuseItems: true
    activeFocusOnTab: true
    topMargin: rowHeight
    preferredHighlightBegin: topMargin
    preferredHighlightEnd: height
    highlightRangeMode: ListView.ApplyRange
    highlightMoveDuration: 0
    model: table.rows
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Trials")
    onMovementStarted: added = -1
    onWidthsChanged: {
        if (added >= 0)
            showColumn(added);
    }
    onCountChanged: showLast.restart()
    onHeightChanged: showLast.restart()
    onActiveFocusChanged: tellCursor()
    onColumnChanged: tellCursor()
    onCurrentIndexChanged: tellCursor()
    // An arrow that the editor has no use for must not carry its text to another cell.
    Keys.enabled: !editor.visible
    Keys.onShortcutOverride: event => event.accepted = beginsNumber(event) || [Qt.Key_Left, Qt.Key_Right, Qt.Key_Delete, Qt.Key_Backspace].includes(event.key)
    Keys.onLeftPressed: goTo(currentIndex, column - 1)
    Keys.onRightPressed: goTo(currentIndex, column + 1)
    Keys.onReturnPressed: open(currentIndex, column)
    Keys.onEnterPressed: open(currentIndex, column)
    Keys.onPressed: event => {
        if (beginsNumber(event)) {
            open(currentIndex, column);
            editor.text = event.text;
            event.accepted = true;
        } else if ([Qt.Key_Delete, Qt.Key_Backspace].includes(event.key) && column >= 0 && !table.showsMeans) {
            error = table.enterCell(currentIndex, column, "");
        }
    }

    ScrollBar.vertical: ThinScrollBar {
    }
    ScrollBar.horizontal: ThinScrollBar {
    }

    delegate: TrialRow {
        width: root.contentWidth
        height: root.rowHeight
        headings: root.table.headings
        widths: root.widths
        numberWidth: root.numberWidth
        currentColumn: root.activeFocus && index === root.currentIndex ? root.column : -2
        onTapped: column => root.open(index, column)
        // A row that waits to be used again is not drawn, but a screen reader would still find it.
        ListView.onPooled: visible = false
        ListView.onReused: visible = true
    }

    // Not the view's header, which cannot be a bound component in Qt 6.4.
    Rectangle {
        z: 2
        parent: root
        x: -root.contentX
        width: root.contentWidth
        height: root.topMargin
        color: Theme.panel
        // The software renderer does not erase a row that jumps behind something wholly opaque.
        opacity: 0.999

        Row {
            Note {
                width: root.numberWidth
                height: root.topMargin
                leftPadding: 4
                text: root.table.showsMeans ? "n" : "#"
            }

            Repeater {
                model: root.table.headings.length

                Cell {
                    required property int index

                    objectName: "heading" + (index + 1)
                    width: root.widths[index] ?? 0
                    height: root.topMargin
                    text: Theme.unbroken(root.table.headings[index] ?? "").replace(/\s±/, " ±")
                    isHeading: true
                    onClicked: (columnDialog.made() as ColumnDialog).edit(index)
                }
            }
        }
    }

    Field {
        id: editor

        function begin(typed: string): void {
            root.error = "";
            editor.text = typed;
            editor.visible = true;
            editor.forceActiveFocus();
            editor.selectAll();
        }

        function commit(): bool {
            root.error = root.table.enterCell(root.currentIndex, root.column, editor.text);
            if (root.error === "")
                editor.end();
            else
                editor.selectAll();
            return root.error === "";
        }

        function end(): void {
            editor.visible = false;
            editor.focus = false;
        }

        function goOn(rows: int): void {
            if (editor.commit())
                root.open(root.currentIndex + rows, root.column);
        }

        // Enter in a cell that is left blank ends the typing. A lab sheet is filled row by row.
        function goOnByEnter(): void {
            if (editor.text === "")
                editor.commit();
            else if (!root.notebook.isLabSheet)
                editor.goOn(1);
            else if (editor.commit())
                root.openNext();
        }

        objectName: "cellEditor"
        parent: root.contentItem
        z: 1
        visible: false
        x: root.leftOf(root.column)
        y: root.currentItem ? root.currentItem.y : 0
        width: root.widths[root.column] ?? 0
        height: root.rowHeight
        leftPadding: 4
        rightPadding: 4
        typedOver: false
        goesOn: true
        refused: root.error !== ""
        horizontalAlignment: Text.AlignRight
        inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
        Accessible.name: root.table.headings[root.column] ?? ""
        onActiveFocusChanged: {
            if (!activeFocus && visible && !commit())
                end();
        }
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: {
            root.error = "";
            end();
        }
        Keys.onReturnPressed: goOnByEnter()
        Keys.onEnterPressed: goOnByEnter()
        Keys.onDownPressed: goOn(1)
        Keys.onUpPressed: goOn(root.currentIndex > 0 ? -1 : 0)
        Keys.onTabPressed: {
            if (text === "" && root.currentIndex === root.notebook.count && root.column === 0)
                end();
            else if (commit())
                root.openNext();
        }
        onTextEdited: {
            // Several cells from a spreadsheet are for the table, and not for this one.
            if (root.table.pasteCells(text))
                end();
        }
    }

    Connections {
        function onColumnAdded(column: int): void {
            root.added = column;
            root.showColumn(column);
        }

        target: root.table
    }

    // The new row has no place until the view has laid itself out.
    Timer {
        id: showLast

        interval: 0
        onTriggered: {
            if (root.activeFocus)
                return;
            root.currentIndex = root.count - 1;
            root.positionViewAtEnd();
        }
    }

    OnDemand {
        id: trialDialog

        TrialDialog {
            notebook: root.notebook
        }
    }

    OnDemand {
        id: columnDialog

        ColumnDialog {
            notebook: root.notebook
        }
    }
}
