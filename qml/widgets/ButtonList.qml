pragma ComponentBehavior: Bound
import QtQuick
import Pendula.Views

// A button for each way to go on from what is said above it.
Column {
    id: root

    required property list<string> labels

    signal chosen(int index)

    visible: labels.length > 0
    spacing: 6

    Repeater {
        model: root.labels

        ActionButton {
            required property int index
            required property string modelData

            width: root.width
            text: modelData
            framed: true
            onClicked: root.chosen(index)
        }
    }
}
