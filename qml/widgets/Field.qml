import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels

TextField {
    id: root

    property bool refused: false
    // Its text is selected when it takes the focus, so that typing replaces it.
    property bool typedOver: (inputMethodHints & Qt.ImhPreferNumbers) !== 0
    // Enter leads on to more typing in this same field.
    property bool goesOn: false
    // What all its text takes at the usual size, in px.
    readonly property real naturalWidth: natural.advanceWidth + leftPadding + rightPadding + 1

    implicitWidth: 96 * Theme.textScale
    implicitHeight: Theme.target
    leftPadding: 8
    rightPadding: 8
    color: Theme.text
    placeholderTextColor: Theme.dimText
    selectionColor: Theme.accent
    selectedTextColor: Theme.background
    selectByMouse: true
    // A number that is too long even in small letters must lose its last digits, and not its first.
    autoScroll: activeFocus
    font.pixelSize: typedOver && !activeFocus && naturalWidth > width ? Math.max(Theme.smallTextSize - 1, Math.floor(Theme.textSize * (width - leftPadding - rightPadding - 1) / natural.advanceWidth)) : Theme.textSize
    onActiveFocusChanged: {
        if (activeFocus && typedOver)
            selection.start();
    }
    onTextChanged: selection.stop()

    background: Rectangle {
        radius: Theme.radius
        color: root.enabled ? Theme.field : "transparent"
        border.color: root.refused ? Theme.error : root.activeFocus ? Theme.text : Theme.edge
        border.width: root.refused || root.activeFocus ? 2 : 1
    }

    TextMetrics {
        id: natural

        text: root.typedOver ? root.text : ""
        font.pixelSize: Theme.textSize
    }

    // Selects only once the tap has placed the cursor.
    Timer {
        id: selection

        interval: 0
        onTriggered: {
            if (root.activeFocus)
                root.selectAll();
        }
    }
}
