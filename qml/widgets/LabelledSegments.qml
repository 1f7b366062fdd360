import QtQuick
import QtQuick.Layouts
import Pendula.Views

// Segments under a heading that repeats their label.
Column {
    id: root

    property alias label: segments.label
    property alias options: segments.options
    property alias current: segments.current

    signal chosen(int index)

    Layout.fillWidth: true
    spacing: 4

    Heading {
        width: root.width
        topPadding: 6
        text: root.label
    }

    Segments {
        id: segments

        width: root.width
        label: ""
        options: []
        current: -1
        onChosen: index => root.chosen(index)
    }
}
