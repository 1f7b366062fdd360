pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// Keys on the screen for a field that a finger has tapped, where the system offers none.
Popup {
    id: root

    required property Item focused
    required property TouchKeys keys
    readonly property bool typing: (focused instanceof TextInput && !(focused as TextInput).readOnly) || focused instanceof TextEdit
    readonly property bool wantsNumbers: focused instanceof TextInput && ((focused as TextInput).inputMethodHints & Qt.ImhPreferNumbers)
    property bool numbers: true
    property bool capitals: false
    property bool atTop: false
    readonly property real keysWidth: Math.min(500, parent.width - 24)
    readonly property list<string> rows: numbers ? ["789/()", "456*^π", `123-e°`, `0${keys.decimalKey}+√⌫`] : [
        //: The rows of letters on the screen, ten at most in each.
        qsTr("qwertyuiop"), qsTr("asdfghjkl_"), "⇧" + qsTr("zxcvbnm,") + "⌫"]

    function press(cap: string): void {
        if (cap === "⌫")
            root.keys.send(Qt.Key_Backspace, "");
        else if (cap !== "⇧")
            root.keys.send(0, cap === "√" ? "sqrt(" : cap);
        root.capitals = cap === "⇧" && !root.capitals;
    }

    parent: T.Overlay.overlay
    visible: typing && keys.byFinger && !keys.systemHasKeys
    x: Math.round((parent.width - width) / 2)
    y: atTop ? 4 : parent.height - height - 4
    z: 20
    padding: 6
    closePolicy: Popup.NoAutoClose
    onFocusedChanged: {
        if (focused)
            atTop = focused.mapToItem(null, 0, 0).y > focused.Window.height / 2;
    }
    onWantsNumbersChanged: numbers = wantsNumbers
    onAboutToShow: numbers = wantsNumbers

    background: Card {
        border.color: Theme.dimText
    }

    Column {
        objectName: "keypad"
        spacing: 4

        Repeater {
            model: root.visible ? root.rows : []

            Row {
                id: row

                required property string modelData

                spacing: 4

                Repeater {
                    model: row.modelData.length

                    KeyCap {
                        required property int index
                        readonly property string cap: row.modelData.charAt(index)

                        width: (lastRow.width + 4) / row.modelData.length - 4
                        text: cap === "⌫" ? qsTr("Delete") : cap === "⇧" ? qsTr("Capital") : root.capitals ? cap.toUpperCase() : cap
                        iconName: cap === "⌫" ? "delete" : cap === "⇧" ? "capital" : ""
                        onClicked: root.press(iconName === "" ? text : cap)
                    }
                }
            }
        }
        Row {
            id: lastRow

            spacing: 4

            KeyCap {
                width: 0.28 * root.keysWidth
                text: root.numbers ? qsTr("Letters") : qsTr("Digits")
                onClicked: root.numbers = !root.numbers
            }
            KeyCap {
                width: 0.44 * root.keysWidth
                text: qsTr("Space")
                onClicked: root.press(" ")
            }
            KeyCap {
                width: 0.28 * root.keysWidth
                text: qsTr("Enter")
                primary: true
                onClicked: root.keys.send(Qt.Key_Return, "\r")
            }
        }
    }
}
