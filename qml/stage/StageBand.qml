pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// What lies along the top of the stage: the meters that are out, and results that have no pane.
Flow {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement
    required property bool offersRecord
    required property real stageWidth
    required property real stageHeight
    // What the meters take at their full size, with the buttons beside them.
    readonly property real fullWidth: (300 + (isOut("decay") ? 200 : 0) + (isOut("stopwatch") ? 230 : 0) + (isOut("energy_bars") ? 250 : 0)) * Theme.emphasis * Theme.textScale
    readonly property bool compact: app.panes.hasBeam || stageWidth < Math.max(fullWidth, 480) || stageHeight < 420 * Theme.emphasis
    readonly property bool hasInstruments: app.panes.hasInstruments

    function isOut(instrument: string): bool {
        return root.hasInstruments && root.app.controls.parameter(instrument).checked;
    }

    spacing: 6

    ActionButton {
        objectName: "record"
        visible: root.offersRecord && !root.app.notebook.keepsTimings
        action: root.commands.record
        primary: true
    }

    Lazy {
        wanted: root.app.chaos.showsCloud

        Digits {
            objectName: "chaosAnswer"
            visible: root.app.chaos.showsCloud && text !== ""
            width: Math.min(root.width, 400 * Theme.emphasis * Theme.textScale)
            height: Math.ceil(1.37 * font.pixelSize) + 8
            leftPadding: 6
            text: root.app.chaos.answer
            font.pixelSize: (root.compact ? 22 : 30 * Theme.textScale) * Theme.emphasis
        }
    }

    Lazy {
        wanted: root.app.fit.hasReadings

        Meter {
            id: finding

            // The panel has the result too, and it is said once.
            readonly property string headline: root.arrangement.hasPanel && Array.of("own", "readings").includes(root.arrangement.page) ? "" : root.app.fit.headline

            objectName: "finding"
            visible: root.app.fit.hasReadings
            width: Math.min(root.width, (headline === "" ? 210 : 270) * unit)
            compact: root.compact
            title: qsTr("%1 (the ring)").arg(root.app.fit.name)

            Digits {
                width: finding.innerWidth
                text: finding.headline
                font.pixelSize: 22 * finding.unit
            }
        }
    }

    Lazy {
        wanted: root.isOut("gate") && !root.app.panes.hasBeam

        PeriodGate {
            visible: root.isOut("gate") && !root.app.panes.hasBeam
            compact: root.compact
            meters: root.app.meters
        }
    }

    Lazy {
        wanted: root.isOut("decay")

        DecayMeter {
            visible: root.isOut("decay")
            compact: root.compact
            meters: root.app.meters
        }
    }

    Lazy {
        wanted: root.isOut("stopwatch")

        Stopwatch {
            visible: root.isOut("stopwatch")
            compact: root.arrangement.phone || root.stageWidth < 400 * Theme.textScale
            meters: root.app.meters
            offersKeep: root.app.notebook.isLabSheet
            onKept: root.app.notebook.keepTiming()
        }
    }

    Lazy {
        wanted: root.isOut("energy_bars")

        EnergyBars {
            visible: root.isOut("energy_bars")
            compact: root.compact
            barHeight: Math.round((root.stageHeight < 500 ? 0.075 : root.compact ? 0.1 : 0.13) * root.stageHeight)
            meters: root.app.meters
        }
    }
}
