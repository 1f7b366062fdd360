import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// What the chaos tool on show does, and its settings.
Column {
    id: root

    required property AppViewModel app
    readonly property ParameterViewModel energy: app.controls.parameter("section_energy")

    objectName: "toolControls"
    Layout.fillWidth: true
    spacing: 4

    Note {
        width: root.width
        text: Theme.unbroken(root.app.chaos.advice)
    }

    ParameterList {
        width: root.width
        model: Array.from(root.app.chaos.toolControls).map(key => root.app.controls.parameter(key))
    }

    SweepControls {
        width: root.width
        app: root.app
    }

    ActionButton {
        visible: root.app.chaos.showsSection
        width: root.width
        enabled: !root.energy.locked && root.energy.choice !== 0
        text: qsTr("Take the pendulum’s own energy")
        framed: true
        onClicked: root.energy.choose(0)
    }
}
