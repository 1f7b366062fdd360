import QtQuick
import Pendula.ViewModels
import Pendula.Views

Item {
    id: root

    required property string label

    implicitHeight: caption.height + 10
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Scale bar, %1").arg(label)

    StageLabel {
        id: caption

        anchors.horizontalCenter: parent.horizontalCenter
        text: root.label
    }

    Rectangle {
        y: root.height - 6
        width: root.width
        height: 2
        color: Theme.dimText
    }

    Rectangle {
        y: root.height - height
        width: 2
        height: 10
        color: Theme.dimText
    }

    Rectangle {
        x: root.width - width
        y: root.height - height
        width: 2
        height: 10
        color: Theme.dimText
    }
}
