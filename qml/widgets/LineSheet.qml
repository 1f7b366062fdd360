pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Tables to be read out, a line at a time.
Sheet {
    id: root

    property list<string> lines
    // The places of the lines that begin a part.
    property list<int> headings

    // Each time that it opens, the answer to this is to add() the parts.
    signal gathering

    function add(heading: string, rows: list<string>): void {
        root.headings = Array.from(root.headings).concat(root.lines.length);
        root.lines = Array.from(root.lines).concat(heading, Array.from(rows).filter(row => row.trim() !== ""));
    }

    function goToPart(direction: int): void {
        const places = Array.from(root.headings).filter(place => direction * (place - list.currentIndex) > 0);
        if (places.length > 0)
            list.currentIndex = places[direction > 0 ? 0 : places.length - 1];
    }

    title: qsTr("Readings and graphs as tables")
    preferredWidth: 760
    height: parent.height - 2 * Theme.gap
    contentHeight: availableHeight
    firstFocus: list
    onAboutToShow: {
        lines = [];
        headings = [];
        gathering();
        list.currentIndex = 0;
        list.positionViewAtBeginning();
    }

    Note {
        id: advice

        Layout.fillWidth: true
        Layout.margins: 16
        text: qsTr("Up and down go from line to line, and left and right from part to part.")
    }

    ListView {
        id: list

        objectName: "tables"
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        model: root.lines.length
        Accessible.role: Accessible.List
        Accessible.name: advice.text
        Keys.onLeftPressed: root.goToPart(-1)
        Keys.onRightPressed: root.goToPart(1)

        ScrollBar.vertical: ThinScrollBar {
        }

        delegate: PlainText {
            id: line

            required property int index

            width: list.width
            padding: 5
            leftPadding: 16
            rightPadding: 16
            text: root.lines[index] ?? ""
            font.bold: Array.from(root.headings).includes(index)
            wrapMode: Text.Wrap
            Accessible.role: Accessible.ListItem
            Accessible.name: text.replace(/ {3}/g, ", ")
            Accessible.focusable: true

            FocusRing {
                visible: line.activeFocus
            }
        }
    }
}
