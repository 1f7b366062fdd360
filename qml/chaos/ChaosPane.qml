pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Chooses the chaos tool, and holds its controls and the trust horizon.
ScrollPane {
    id: root

    required property AppViewModel app
    readonly property ParameterViewModel tool: app.controls.parameter("chaos_tool")
    readonly property ParameterViewModel energy: app.controls.parameter("section_energy")

    objectName: "chaosPane"

    Flow {
        objectName: "chaos_toolChoices"
        Layout.fillWidth: true
        enabled: !root.tool.locked
        spacing: 4
        Accessible.role: Accessible.Grouping
        Accessible.name: root.tool.label

        Repeater {
            model: root.tool.choices

            ActionButton {
                required property int index
                required property string modelData

                width: Math.floor((root.width - 2 * root.padding + 4) / 2) - 4
                padding: 2
                text: modelData
                framed: true
                primary: index === root.tool.choice
                role: Accessible.RadioButton
                selected: primary
                onClicked: root.tool.choose(index)
            }
        }
    }
    Note {
        Layout.fillWidth: true
        topPadding: 6
        text: Theme.unbroken(root.app.chaos.advice)
    }
    ParameterList {
        model: root.app.controls.chaosTab
    }

    SweepControls {
        app: root.app
    }

    WideButton {
        visible: root.app.chaos.showsSection
        enabled: !root.energy.locked && root.energy.choice !== 0
        text: qsTr("Take the pendulum’s own energy")
        onClicked: root.energy.choose(0)
    }

    Heading {
        Layout.fillWidth: true
        topPadding: 12
        text: qsTr("Trust horizon")
    }
    Prose {
        objectName: "trust"
        words: root.app.chaos.trust
    }
    Note {
        Layout.fillWidth: true
        text: Theme.unbroken(qsTr("A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart."))
    }
}
