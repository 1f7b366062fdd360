pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A trial's number, its cells and its note.
Item {
    id: root

    required property int index
    required property string number
    required property list<string> cells
    required property list<bool> typed
    required property string note
    required property list<string> headings
    required property list<real> widths
    required property real numberWidth
    // That which has the focus: −1 for the number, and less for none.
    required property int currentColumn

    signal tapped(int column)

    objectName: "trial" + (index + 1)

    Rectangle {
        width: root.width
        height: 1
        color: Theme.line
    }

    Row {
        Cell {
            objectName: "number"
            width: root.numberWidth
            height: root.height
            text: root.number
            alignment: Text.AlignLeft
            isHeading: true
            isCurrent: root.currentColumn === -1
            Accessible.name: root.number === "+" ? qsTr("New trial") : qsTr("Trial %1: %2 %3").arg(root.number).arg(root.cells.toString()).arg(root.note)
            onClicked: root.tapped(-1)
        }

        Repeater {
            model: root.cells.length

            Cell {
                required property int index

                objectName: "cell" + (index + 1)
                width: root.widths[index] ?? 0
                height: root.height
                bottomPadding: root.note === "" ? 0 : 0.36 * root.height
                text: root.cells[index] ?? ""
                isTyped: root.typed[index] ?? false
                isCurrent: root.currentColumn === index
                Accessible.name: `${root.headings[index] ?? ""}: ${isTyped ? qsTr("%1, typed").arg(text) : text}`
                onClicked: root.tapped(index)
            }
        }
    }

    Note {
        x: root.numberWidth
        y: 0.55 * root.height
        width: root.width - x
        text: root.note
        wrapMode: Text.NoWrap
        maximumLineCount: 1
        elide: Text.ElideRight
    }
}
