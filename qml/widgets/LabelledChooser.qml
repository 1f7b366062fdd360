import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A chooser under a heading that repeats its label.
Column {
    id: root

    property alias label: chooser.label
    property alias options: chooser.options
    property alias current: chooser.current

    signal chosen(int index)

    Layout.fillWidth: true
    Layout.preferredWidth: 100
    spacing: 4

    Heading {
        width: root.width
        topPadding: 6
        text: root.label
    }
    Chooser {
        id: chooser

        // Without any width it would have no height, from which a layout never recovers.
        width: Math.max(Theme.target, root.width)
        label: ""
        options: []
        onChosen: index => root.chosen(index)
    }
}
