import QtQuick
import QtQuick.Templates as T

// A dialog or a menu that is made when it is first opened.
Item {
    id: root

    default required property Component content
    property T.Popup popup: null

    function made(): T.Popup {
        if (!root.popup)
            root.popup = root.content.createObject(root.parent) as T.Popup;
        return root.popup;
    }

    function open(): void {
        root.made().open();
    }

    function close(): void {
        if (root.popup)
            root.popup.close();
    }

    visible: false
}
