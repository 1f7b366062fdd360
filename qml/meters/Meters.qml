import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The meters that are out: the gate on the right, and the others on the left. The bars go below
// the gate if there is no room beside it.
Item {
    id: root

    required property AppViewModel app
    required property real barHeight

    visible: app.showsTools

    PeriodGate {
        id: gate

        x: root.width - width
        visible: root.app.controls.parameter("gate").checked
        meters: root.app.meters
    }

    EnergyBars {
        id: bars

        y: gate.visible && width + 6 > gate.x ? Math.max(gate.height, watch.visible ? watch.height : 0) + 6 : 0
        visible: root.app.controls.parameter("energy_bars").checked
        barHeight: root.barHeight
        meters: root.app.meters
    }

    Stopwatch {
        id: watch

        y: bars.visible && bars.y === 0 ? bars.height + 6 : 0
        visible: root.app.controls.parameter("stopwatch").checked
        meters: root.app.meters
    }
}
