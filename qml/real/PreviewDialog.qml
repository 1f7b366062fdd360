pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.Items
import Pendula.ViewModels
import Pendula.Views

// What each column of a table is taken for, before it becomes the scene's readings.
Sheet {
    id: root

    required property PreviewViewModel preview

    title: preview.name
    preferredWidth: 640
    height: Math.min((400 + 52 * preview.headings.length) * Theme.textScale, parent.height - 2 * Theme.gap)
    firstFocus: (preview.needsRate ? rate.input : use) as Item

    ScrollPane {
        id: pane

        readonly property real innerWidth: width - 2 * padding

        Layout.fillWidth: true
        Layout.fillHeight: true

        Column {
            spacing: 6

            PictureView {
                visible: root.preview.ready
                width: pane.innerWidth
                height: Math.round(width * 180 / 1120)
                picture: root.preview.picture
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The readings against time")
            }

            Prose {
                objectName: "previewSummary"
                width: pane.innerWidth
                words: root.preview.summary
                font.pixelSize: Theme.smallTextSize
            }

            ErrorNote {
                objectName: "previewError"
                width: pane.innerWidth
                text: root.preview.error
            }

            Row {
                spacing: 8

                LabelledField {
                    id: rate

                    visible: root.preview.needsRate
                    width: Math.floor(pane.innerWidth / 2) - 4
                    label: qsTr("Rows a second")
                    text: root.preview.rate
                    inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
                    onEdited: typed => root.preview.rate = typed
                    onAccepted: use.forceActiveFocus()
                }

                LabelledField {
                    width: rate.width
                    label: qsTr("Slow motion")
                    text: root.preview.slowMotion
                    inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
                    onFinished: typed => root.preview.slowMotion = typed
                }
            }

            Repeater {
                model: root.preview.headings.length

                Row {
                    id: row

                    required property int index

                    spacing: 8

                    Column {
                        width: rate.width

                        Prose {
                            width: rate.width
                            words: root.preview.headings[row.index] ?? ""
                        }

                        Note {
                            width: rate.width
                            text: root.preview.samples[row.index] ?? ""
                        }
                    }

                    Chooser {
                        objectName: "role" + (row.index + 1)
                        width: rate.width
                        label: root.preview.headings[row.index] ?? ""
                        options: root.preview.roleLabels
                        current: root.preview.roles[row.index] ?? 0
                        onChosen: index => root.preview.chooseRole(row.index, index)
                    }
                }
            }
        }
    }

    RowLayout {
        Layout.margins: 8

        WideButton {
            text: qsTr("Add as trials")
            onClicked: {
                if (root.preview.useAsTrials())
                    root.close();
            }
        }

        WideButton {
            id: use

            enabled: root.preview.ready
            text: qsTr("Use as readings")
            primary: true
            onClicked: {
                if (root.preview.useAsReadings())
                    root.close();
            }
        }
    }
}
