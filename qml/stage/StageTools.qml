import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The buttons along the top of the stage.
RowLayout {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property ParameterViewModel links: app.controls.parameter("links")

    spacing: 0

    Segments {
        objectName: "linksChoices"
        Layout.preferredWidth: Math.min(implicitWidth, root.width - (root.app.showsTools ? record.width : Theme.target) - 2 * Theme.target - 4)
        visible: !root.app.presenting
        enabled: !root.links.locked
        label: root.links.label
        options: root.links.choices
        current: root.links.choice
        onChosen: index => root.links.choose(index)
    }

    Item {
        Layout.fillWidth: true
    }

    ActionButton {
        id: record

        objectName: "record"
        visible: root.app.showsTools
        action: root.commands.record
        iconName: root.width > 536 * Theme.textScale ? "" : "record"
        primary: true
    }
    ActionButton {
        visible: !root.app.showsTools
        action: root.commands.randomStart
        iconName: "dice"
    }

    ActionButton {
        action: root.commands.clearTrails
        iconName: "eraser"
    }

    ActionButton {
        action: root.commands.fit
        iconName: "fit"
    }
}
