import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The meters that are out: the gate on the right, and the others on the left. Where the bars
// have no room beside the gate, both give up their larger text; failing that, the bars go below.
Item {
    id: root

    required property AppViewModel app
    required property real barHeight
    readonly property real fitting: gate.visible && bars.visible ? Math.min(1, (width - 6) / (gate.width + bars.width)) : 1
    readonly property bool crowded: fitting < 1 / Theme.textScale
    readonly property real squeeze: crowded ? 1 : fitting

    visible: app.showsTools

    PeriodGate {
        id: gate

        x: root.width - width
        scale: root.squeeze
        transformOrigin: Item.TopRight
        visible: root.app.controls.parameter("gate").checked
        meters: root.app.meters
    }

    EnergyBars {
        id: bars

        y: root.crowded ? Math.max(gate.height, watch.visible ? watch.height : 0) + 6 : 0
        scale: root.squeeze
        transformOrigin: Item.TopLeft
        visible: root.app.controls.parameter("energy_bars").checked
        barHeight: root.barHeight
        meters: root.app.meters
    }

    Stopwatch {
        id: watch

        y: bars.visible && !root.crowded ? Math.round(root.squeeze * bars.height) + 6 : 0
        visible: root.app.controls.parameter("stopwatch").checked
        meters: root.app.meters
    }
}
