import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The two ways to choose a start that need no slider.
Column {
    id: root

    required property StageViewModel stage
    required property Commands commands

    topPadding: 6
    spacing: 4

    ActionButton {
        visible: enabled
        width: root.width
        action: root.commands.randomStart
        framed: true
    }

    Toggle {
        width: root.width
        action: root.commands.pose
        on: root.stage.posing
    }
}
