import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A column that scrolls, and follows the keyboard focus.
Flickable {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    property real padding: 16
    readonly property Item focused: Window.activeFocusItem
    // It changes whenever a text box's caret may have left the view.
    readonly property real caretDepth: focused instanceof TextEdit ? (focused as TextEdit).cursorRectangle.y + contentHeight - height : 0

    function scrollTo(y: real): void {
        root.contentY = Math.max(0, Math.min(y, root.contentHeight - root.height));
    }

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const wanted = item instanceof TextEdit ? (item as TextEdit).cursorRectangle : Qt.rect(0, 0, item.width, item.height);
        const top = item.mapToItem(root.contentItem, 0, wanted.y).y;
        root.scrollTo(Math.min(top - Theme.gap, Math.max(root.contentY, top + wanted.height + Theme.gap - root.height)));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * Theme.gap
    flickableDirection: Flickable.VerticalFlick
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    onFocusedChanged: reveal(focused)
    onCaretDepthChanged: reveal(focused)
    Keys.onUpPressed: scrollTo(contentY - Theme.target)
    Keys.onDownPressed: scrollTo(contentY + Theme.target)

    ScrollBar.vertical: ThinScrollBar {
    }

    ColumnLayout {
        id: column

        x: root.padding
        y: Theme.gap
        // Without any width, a Column in it has no height, and the layout then never recovers.
        width: Math.max(Theme.target, root.width - 2 * root.padding)
        spacing: 4
    }
}
