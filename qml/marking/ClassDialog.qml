pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The readings of all groups on one graph, their values of g as a histogram, and a list of them.
Sheet {
    id: root

    required property ClassViewModel results
    readonly property bool hasGroups: results.names.length > 0
    readonly property list<string> chartTitles: [qsTr("T² against L, for all groups"), qsTr("The groups’ values of g")]

    component Job: ActionButton {
        visible: root.hasGroups
        framed: !primary
    }

    title: qsTr("Class results")
    width: parent.width - 8
    height: parent.height - 8

    ScrollPane {
        id: pane

        readonly property real innerWidth: width - 2 * padding
        readonly property bool isWide: innerWidth > 760

        Layout.fillWidth: true
        Layout.fillHeight: true

        Column {
            spacing: 8

            Digits {
                objectName: "classAnswer"
                width: pane.innerWidth
                text: root.results.headline
                font.pixelSize: 30 * Theme.textScale
            }

            Prose {
                objectName: "classSummary"
                width: pane.innerWidth
                words: root.results.summary
                color: Theme.dimText
            }

            Flow {
                visible: root.hasGroups
                width: pane.innerWidth

                Repeater {
                    model: Array.from(root.chartTitles)

                    ClassChart {
                        required property int index
                        required property string modelData

                        width: pane.isWide ? Math.floor(pane.innerWidth / 2) : pane.innerWidth
                        height: Math.round(Math.max(260, Math.min(0.75 * width, pane.height - 220)))
                        results: root.results
                        isHistogram: index === 1
                        Accessible.role: Accessible.Chart
                        Accessible.name: modelData
                    }
                }
            }

            Flow {
                objectName: "classGroups"
                width: pane.innerWidth

                Repeater {
                    model: root.results.names.length

                    Note {
                        required property int index

                        width: Math.floor(pane.innerWidth / Math.max(1, Math.floor(pane.innerWidth / (320 * Theme.textScale))))
                        padding: 4
                        text: Theme.unbroken(`${root.results.names[index] ?? ""}: ${root.results.results[index] ?? ""}`)
                        color: text !== "" && root.results.standsOut(index) ? Theme.measures[1] : Theme.text
                    }
                }
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        Layout.margins: 8
        spacing: 6

        Job {
            visible: true
            text: qsTr("Add files…")
            primary: !root.hasGroups
            onClicked: picker.askForScenes(false, root.results.suggestedPath("pdf"))
        }

        Job {
            text: qsTr("Clear")
            onClicked: root.results.clear()
        }

        Job {
            text: qsTr("Save workbook")
            onClicked: picker.askToSave(root.results.suggestedPath("xlsx"))
        }

        Job {
            text: qsTr("Save PDF report")
            onClicked: picker.askToSave(root.results.suggestedPath("pdf"))
        }
    }

    Shortcut {
        sequence: "V"
        enabled: root.opened && root.hasGroups
        onActivated: tables.open()
    }

    LineSheet {
        id: tables

        onGathering: {
            add(root.chartTitles[0], root.results.rows(false));
            add(root.chartTitles[1], root.results.rows(true));
        }
    }

    FilePicker {
        id: picker

        onPicked: path => root.results.save(path)
        onPickedScenes: paths => root.results.add(paths)
    }
}
