import QtQuick
import Pendula.ViewModels

// Sees to it that keys go to nothing hidden, and that what is half typed counts before it is too late.
Item {
    id: root

    required property AppViewModel app
    readonly property Item focused: Window.activeFocusItem
    readonly property bool isHidden: focused !== null && !focused.visible

    // A field takes its text as it loses the focus. It gets that back, since the user may return.
    function finishTyping(): void {
        const field = root.focused as TextInput;
        if (field) {
            field.focus = false;
            field.focus = field.visible;
        }
    }

    function dropHiddenFocus(): void {
        for (let item = root.focused; item && !item.visible; item = item.parent)
            item.focus = false;
    }

    onIsHiddenChanged: soon.start()

    // A page that is being rearranged may show the item again at once.
    Timer {
        id: soon

        interval: 0
        onTriggered: root.dropHiddenFocus()
    }

    Connections {
        function onLeaving(): void {
            root.finishTyping();
        }

        target: root.app
    }

    Connections {
        function onOpening(): void {
            root.finishTyping();
        }

        target: root.app.document
    }
}
