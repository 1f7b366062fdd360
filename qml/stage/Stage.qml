pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// The pendulums, their trail, and the tools that act on them.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property StageViewModel stage: app.stage
    readonly property ParameterViewModel links: app.controls.parameter("links")
    readonly property real margin: 24 * Theme.emphasis
    readonly property real toolsHeight: app.presenting ? 0 : tools.y + tools.height

    objectName: "stage"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: app.readouts.mode

    Binding {
        target: root.stage
        property: "size"
        value: Qt.size(root.width, root.height)
    }

    Binding {
        target: root.stage
        property: "arena"
        value: Qt.rect(root.margin, root.toolsHeight + root.margin, root.width - 2 * root.margin, root.height - root.toolsHeight - 2 * root.margin)
    }

    PanZoomArea {
        anchors.fill: parent
        stage: root.stage
    }

    // The circle that the tip can reach. Zoomed far in, it would only cost memory.
    Rectangle {
        visible: root.stage.reach < Math.max(root.width, root.height) / 2
        x: root.stage.pivot.x - radius
        y: root.stage.pivot.y - radius
        width: 2 * radius
        height: width
        radius: visible ? Math.round(root.stage.reach) : 0
        color: "transparent"
        border.color: Theme.line
    }

    InkLayer {
        objectName: "trail"
        anchors.fill: parent
        visible: root.app.controls.parameter("show_trail").checked
        source: root.stage.trail
    }

    SpeedLegend {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: 16
        anchors.bottomMargin: 8
        topSpeed: root.stage.topSpeed
    }

    ScaleBar {
        objectName: "scaleBar"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: Math.round(root.stage.scaleBarWidth)
        label: root.stage.scaleBarLabel
    }

    RowLayout {
        id: tools

        z: 4
        x: Theme.gap
        y: Theme.gap
        width: parent.width - 2 * Theme.gap
        spacing: 0

        Segments {
            objectName: "linksChoices"
            visible: !root.app.presenting
            label: root.links.label
            options: root.links.choices
            current: root.links.choice
            onChosen: index => root.links.choose(index)
        }

        Item {
            Layout.fillWidth: true
        }

        ActionButton {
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

    // B lies under A.
    Repeater {
        model: root.stage.links

        Rod {
            required property LinkViewModel modelData

            z: 2 - 2 * link.pendulum
            link: modelData
            visible: link.shown && root.app.controls.parameter("show_rods").checked
        }
    }

    Rectangle {
        objectName: "pivot"
        z: 2
        x: root.stage.pivot.x - radius
        y: root.stage.pivot.y - radius
        width: 2 * radius
        height: width
        radius: Math.round(7 * Theme.emphasis)
        color: Theme.background
        border.color: Theme.text
        border.width: 3
    }

    Repeater {
        model: root.stage.links

        Bob {
            required property LinkViewModel modelData

            z: held ? 5 : 3 - 2 * link.pendulum
            stage: root.stage
            link: modelData
        }
    }

    StageMessage {
        z: 4
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.toolsHeight + 6
        maximumWidth: Math.min(520, root.width - 2 * Theme.gap)
        transport: root.app.transport
    }
}
