pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The base of Segments and Tabs: a row of buttons, which folds into a menu where it does not fit.
Item {
    id: root

    required property string label
    required property list<string> options
    required property int current
    // Of each button, to either side of its text.
    property real padding: 9
    default property alias buttons: row.data
    // Not a binding: folding changes the height, which has a layout set the width again.
    property bool folded: false

    signal chosen(int index)

    // Measured in bold, so that choosing moves nothing.
    function widthOf(text: string): real {
        return Math.max(Theme.target + 4, Math.ceil(bold.advanceWidth(text) + 2 * root.padding));
    }

    // With its share of the room that is left over.
    function buttonWidth(text: string): real {
        return root.widthOf(text) + (root.width - root.implicitWidth) / root.options.length;
    }

    function foldToFit(): void {
        root.folded = root.width > 0 && root.width < root.implicitWidth - 4 * root.options.length;
    }

    implicitWidth: bold.font.pixelSize > 0 ? Array.from(options).reduce((sum, text) => sum + root.widthOf(text), 0) : 0
    implicitHeight: Math.max(Theme.target, folded ? menuHolder.height : 0)
    Accessible.name: label
    onWidthChanged: foldToFit()
    onImplicitWidthChanged: foldToFit()

    FontMetrics {
        id: bold

        font.pixelSize: Theme.textSize
        font.bold: true
    }
    Row {
        id: row

        visible: !root.folded
        height: root.height
    }
    Column {
        id: menuHolder

        width: root.width
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: root.folded ? 1 : 0

            Chooser {
                // Qt 6.4 loses a binding to the width that is made while that is changing.
                anchors.left: menuHolder.left
                anchors.right: menuHolder.right
                label: root.label
                options: root.options
                current: root.current
                onChosen: index => root.chosen(index)
            }
        }
    }
}
