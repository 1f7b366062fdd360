import QtQuick
import QtQuick.Controls.Basic
import Pendula.ViewModels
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

    // A key that is held presses the button once, unless it is one for stepping.
    function isHeld(event: KeyEvent): bool {
        return (event.isAutoRepeat || HeldKey.isRepeat()) && !root.autoRepeat && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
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
    Keys.onPressed: event => {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = isEnter || root.isHeld(event);
        if (isEnter && !root.isHeld(event))
            root.activate();
    }
    Keys.onReleased: event => event.accepted = root.isHeld(event)

    FocusRing {
        z: 1
        visible: root.visualFocus
    }
}
