import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A field for plain text of several lines, which grows with it.
TextArea {
    id: root

    Layout.fillWidth: true
    color: Theme.text
    placeholderTextColor: Theme.dimText
    font.pixelSize: Theme.textSize
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectByMouse: true
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

    background: Card {
        implicitHeight: Theme.target
        color: Theme.field
        border.color: root.activeFocus ? Theme.text : Theme.edge
    }
}
