import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The buttons down the right of the stage. The simple level has only Fit, and only when it would help.
Column {
    id: root

    required property AppViewModel app
    required property Commands commands

    ActionButton {
        visible: !root.app.simple || !root.app.stage.fitted
        action: root.commands.fit
        iconName: "fit"
    }

    ActionButton {
        visible: !root.app.simple
        action: root.commands.clearTrails
        iconName: "eraser"
    }

    ActionButton {
        visible: !root.app.simple || selected
        action: root.commands.pose
        iconName: "pin"
        role: Accessible.CheckBox
        selected: root.app.stage.posing
        primary: selected
    }

    ActionButton {
        visible: !root.app.simple && !root.app.showsTools
        action: root.commands.randomStart
        iconName: "dice"
    }
}
