import QtQuick
import QtQuick.Controls.Basic
import Pendula.Views

// What every button shares. Space presses it only if it was reached by keyboard; after a tap,
// Space still plays and pauses.
AbstractButton {
    id: root

    property int role: Accessible.Button
    property bool selected: false

    // The signal alone would not trigger the action. A screen reader can press a disabled button.
    function activate(): void {
        if (!root.enabled)
            return;
        if (root.action)
            root.action.trigger(root);
        else
            root.clicked();
    }

    // Qt 6.4 ignores a button's role, and speaks its state only if it is checkable.
    checkable: role !== Accessible.Button && role !== Accessible.ComboBox
    checked: selected
    focusPolicy: Qt.StrongFocus
    opacity: enabled ? 1 : 0.5
    Accessible.role: role
    Accessible.checked: selected
    Accessible.name: text
    Accessible.onPressAction: activate()
    Accessible.onToggleAction: activate()
    onToggled: checked = Qt.binding(() => root.selected)
    Keys.onShortcutOverride: event => event.accepted = root.visualFocus && event.key === Qt.Key_Space
    Keys.onReturnPressed: activate()
    Keys.onEnterPressed: activate()

    FocusRing {
        z: 1
        visible: root.visualFocus
    }
}
