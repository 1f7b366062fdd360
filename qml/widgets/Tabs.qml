pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

Choice {
    id: root

    Accessible.role: Accessible.PageTabList

    Repeater {
        model: root.options

        KeyButton {
            id: tab

            required property int index
            required property string modelData

            width: root.buttonWidth(text)
            height: root.height
            text: modelData
            selected: index === root.current
            role: Accessible.PageTab
            Accessible.selected: selected
            onClicked: root.chosen(index)

            contentItem: PlainText {
                text: tab.text
                horizontalAlignment: Text.AlignHCenter
                color: tab.selected ? Theme.text : Theme.dimText
                font.bold: tab.selected
            }

            Rectangle {
                visible: tab.selected
                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(tab.width, tab.implicitContentWidth + Theme.gap)
                height: 3
                color: Theme.accent
            }
        }
    }
}
