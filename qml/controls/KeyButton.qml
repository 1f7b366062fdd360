import QtQuick
import QtQuick.Controls.Basic
import Pendula.Views

// What every button shares. Space presses it only if it was reached by keyboard; after a tap,
// Space still plays and pauses.
AbstractButton {
    id: root

    // The signal alone would not trigger the action.
    function activate(): void {
        if (root.action)
            root.action.trigger(root);
        else
            root.clicked();
    }

    focusPolicy: Qt.StrongFocus
    opacity: enabled ? 1 : 0.5
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: activate()

    Keys.onShortcutOverride: event => event.accepted = root.visualFocus && event.key === Qt.Key_Space
    Keys.onReturnPressed: activate()
    Keys.onEnterPressed: activate()

    FocusRing {
        z: 1
        visible: root.visualFocus
    }
}
