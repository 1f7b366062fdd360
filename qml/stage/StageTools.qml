import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The buttons at the right of the stage. Each is there only while it has something to do.
Column {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement

    PaneButton {
        visible: !isLarge
        panes: root.app.panes
        arrangement: root.arrangement
        pane: PanesViewModel.Stage
    }

    ActionButton {
        visible: !root.app.stage.fitted
        action: root.commands.fit
        iconName: "fit"
    }

    ActionButton {
        visible: root.app.stage.posing
        action: root.commands.pose
        iconName: "pin"
        role: Accessible.CheckBox
        selected: true
        primary: true
    }
}
