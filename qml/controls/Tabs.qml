pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

RowLayout {
    id: root

    required property list<string> titles
    required property int current

    signal chosen(int index)

    spacing: 0
    Accessible.role: Accessible.PageTabList

    Repeater {
        model: root.titles

        KeyButton {
            id: tab

            required property int index
            required property string modelData
            readonly property bool selected: index === root.current

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumWidth: Theme.target
            implicitWidth: metrics.advanceWidth + 2 * Theme.gap
            implicitHeight: Theme.target
            text: modelData
            Accessible.role: Accessible.PageTab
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
                width: Math.min(tab.width, metrics.advanceWidth + Theme.gap)
                height: 3
                color: Theme.accent
            }

            TextMetrics {
                id: metrics

                text: tab.text
                font.pixelSize: Theme.textSize
                font.bold: true
            }
        }
    }
}
