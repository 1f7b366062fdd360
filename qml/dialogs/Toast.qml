import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A line of news. One about a failure stays until it is dismissed.
Card {
    id: root

    required property real maximumWidth
    property bool failed: false

    function show(message: string, isFailure: bool): void {
        words.text = message;
        root.failed = isFailure;
        root.visible = true;
        expiry.restart();
    }

    visible: false
    width: Math.min(row.implicitWidth, maximumWidth)
    height: row.implicitHeight
    color: Theme.field
    border.color: failed ? Theme.error : Theme.accent
    border.width: 2

    RowLayout {
        id: row

        width: parent.width

        PlainText {
            id: words

            objectName: "toast"
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            wrapMode: Text.Wrap
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }

        ActionButton {
            Layout.margins: 2
            text: qsTr("Dismiss")
            iconName: "close"
            onClicked: root.visible = false
        }
    }

    Timer {
        id: expiry

        interval: 5000
        onTriggered: root.visible = root.visible && root.failed
    }
}
