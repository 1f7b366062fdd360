pragma ComponentBehavior: Bound
import QtQuick
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// The pendulums, their trail, and the tools that act on them.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property StageViewModel stage: app.stage
    readonly property real margin: 24 * Theme.emphasis
    readonly property real toolsHeight: app.presenting ? 0 : tools.y + tools.height
    // Arrows and the ghost's name hang below the lowest bob.
    readonly property real footroom: isOut("arrow_weight") ? 0.16 * height : isOut("ghost") || isOut("arrow_velocity") || isOut("arrow_acceleration") ? margin : 0

    function isOut(instrument: string): bool {
        return root.app.showsTools && root.app.controls.parameter(instrument).checked;
    }

    objectName: "stage"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: app.readouts.mode
    Accessible.description: app.readouts.description

    Binding {
        target: root.stage
        property: "size"
        value: Qt.size(root.width, root.height)
    }

    Binding {
        target: root.stage
        property: "arena"
        value: Qt.rect(root.margin, root.toolsHeight + root.margin, root.width - 2 * root.margin, root.height - root.toolsHeight - root.footroom - 2 * root.margin)
    }

    Binding {
        target: root.stage.overlays
        property: "room"
        value: Qt.rect(0, tools.y + tools.height, root.width, root.height - tools.y - tools.height)
    }

    PanZoomArea {
        anchors.fill: parent
        onPanned: by => root.stage.pan(by)
        onZoomed: (factor, about) => root.stage.zoom(factor, about)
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
        visible: root.app.controls.parameter("show_trail").checked && !root.app.chaos.showsCloud
        source: root.stage.trail
    }
    CloudLayer {
        objectName: "cloud"
        x: cloud.area.x
        y: cloud.area.y
        width: cloud.area.width
        height: cloud.area.height
        visible: root.app.chaos.showsCloud
        cloud: root.stage.cloud
    }
    ColorKey {
        x: 36 * Theme.emphasis * Theme.textScale
        y: root.height - height - 4
        width: 220 * Theme.emphasis * Theme.textScale
        visible: root.app.chaos.showsCloud
        plot: root.app.chaos
    }

    SpeedLegend {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: 16
        anchors.bottomMargin: 8
        topSpeed: root.app.chaos.showsCloud ? "" : root.stage.topSpeed
    }

    ScaleBar {
        objectName: "scaleBar"
        visible: label !== ""
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: Math.round(root.stage.scaleBarWidth)
        label: root.stage.scaleBarLabel
    }

    StageTools {
        id: tools

        z: 4
        x: Theme.gap
        y: Theme.gap
        width: parent.width - 2 * Theme.gap
        app: root.app
        commands: root.commands
    }

    Protractor {
        anchors.fill: parent
        visible: root.isOut("protractor")
        stage: root.stage
    }
    // At the top, where a swinging pendulum never comes, and under the bobs of one that does.
    Meters {
        x: Theme.gap
        y: tools.y + tools.height + 8
        width: root.width - 2 * Theme.gap
        barHeight: Math.round(0.13 * root.height)
        app: root.app
    }

    Repeater {
        model: root.stage.overlays.ghost

        Ghost {
            required property LinkViewModel modelData

            link: modelData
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

    Repeater {
        model: root.stage.overlays.arrows

        Arrow {
            required property int index
            required property ArrowViewModel modelData

            objectName: "arrow" + (index + 1)
            z: 3
            visible: root.app.showsTools && modelData.label !== ""
            arrow: modelData
            color: Theme.measures[index]
        }
    }
    Ruler {
        z: 3
        anchors.fill: parent
        visible: root.app.showsTools && root.stage.overlays.hasRuler
        overlays: root.stage.overlays
    }
    StageMessage {
        z: 4
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.app.showsTools ? root.height - height - 56 : root.toolsHeight + 6
        maximumWidth: Math.min(520, root.width - 2 * Theme.gap)
        transport: root.app.transport
    }
}
