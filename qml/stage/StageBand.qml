pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// What lies along the top of the stage: the number of links, the meters that are out, and words that
// have no other place in sight.
Flow {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement
    required property real stageWidth
    required property real stageHeight
    // What the meters take at their full size, with the buttons beside them.
    readonly property real fullWidth: (620 + (isOut("decay") ? 200 : 0) + (isOut("stopwatch") ? 230 : 0) + (isOut("energy_bars") ? 250 : 0)) * Theme.emphasis * Theme.textScale
    readonly property bool compact: app.simple || stageWidth < fullWidth || stageHeight < 420 * Theme.emphasis
    readonly property bool hasInstruments: app.showsTools || app.simple
    readonly property ParameterViewModel links: app.controls.parameter("links")

    function isOut(instrument: string): bool {
        return root.hasInstruments && root.app.controls.parameter(instrument).checked;
    }

    spacing: 6

    Segments {
        objectName: "linksChoices"
        visible: !root.app.presenting && !root.app.simple && !root.arrangement.phone && !root.app.fit.hasReadings
        width: Math.min(implicitWidth, Math.max(2.5 * Theme.target * Theme.textScale, root.width - (beside.visible ? beside.width + root.spacing : 0)))
        enabled: !root.links.locked
        label: root.links.label
        options: root.links.choices
        current: root.links.choice
        onChosen: index => root.links.choose(index)
    }

    MainAction {
        id: beside

        visible: applies && (!root.arrangement.phone || root.app.presenting)
        app: root.app
        commands: root.commands
    }

    Lazy {
        wanted: root.arrangement.stepOnStage

        Card {
            objectName: "stepCaption"
            visible: root.arrangement.stepOnStage && root.app.lesson.stepText !== "" && (root.arrangement.page !== "lesson" || root.app.lesson.ask !== "")
            width: root.width
            height: Math.min(caption.implicitHeight, 0.28 * root.stageHeight)

            ScrollPane {
                id: caption

                anchors.fill: parent
                padding: 10

                Prose {
                    words: root.app.lesson.stepText
                    font.pixelSize: Theme.smallTextSize
                }
            }
        }
    }

    Lazy {
        wanted: root.arrangement.answerOnStage

        AnswerCard {
            visible: root.arrangement.answerOnStage && answer !== ""
            width: Math.min(root.width, 330 * Theme.emphasis * Theme.textScale)
            answer: root.app.chaos.answer
            compact: root.compact
        }
    }

    Lazy {
        wanted: root.app.fit.hasReadings

        Meter {
            id: finding

            objectName: "finding"
            visible: root.app.fit.hasReadings
            width: Math.min(root.width, (root.app.fit.headline === "" ? 190 : 270) * unit)
            compact: root.compact
            title: qsTr("%1 (the ring)").arg(root.app.fit.name)

            Digits {
                width: finding.innerWidth
                text: root.app.fit.headline
                font.pixelSize: 22 * finding.unit
            }
        }
    }

    Lazy {
        wanted: root.isOut("gate") && !root.app.simple

        PeriodGate {
            visible: root.isOut("gate") && !root.app.simple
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
            visible: root.isOut("stopwatch") && !root.arrangement.stopwatchInPanel
            compact: root.arrangement.phone
            meters: root.app.meters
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
