pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// What each column of a table is taken for, before it becomes the scene's readings or trials in the notebook.
Sheet {
    id: root

    required property ColumnMappingViewModel preview

    title: preview.name
    preferredWidth: 640
    height: Math.min(((preview.forTrials ? 260 : 460) + 64 * preview.headings.length) * Theme.textScale, parent.height - 2 * Theme.gap)
    firstFocus: use

    Connections {
        // The table is read in the background, so the next thing to do is known only afterwards.
        function onChanged(): void {
            if (root.opened && !rate.input.activeFocus && root.preview.needsRate && root.preview.rate === "")
                rate.input.forceActiveFocus();
        }

        target: root.preview
    }

    ScrollPane {
        id: pane

        readonly property real innerWidth: width - 2 * padding

        Layout.fillWidth: true
        Layout.fillHeight: true

        Column {
            spacing: 6

            Segments {
                width: pane.innerWidth
                label: qsTr("What the table holds")
                options: [qsTr("Trials"), qsTr("One swing over time")]
                current: root.preview.forTrials ? 0 : 1
                onChosen: index => root.preview.forTrials = index === 0
            }

            PictureView {
                visible: root.preview.hasPicture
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

            Prose {
                objectName: "previewQuestion"
                width: pane.innerWidth
                words: root.preview.question
                font.bold: true
            }

            ButtonList {
                width: pane.innerWidth
                labels: root.preview.answers
                onChosen: index => root.preview.answer(index)
            }

            Row {
                visible: !root.preview.forTrials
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
            text: qsTr("Cancel")
            onClicked: root.close()
        }

        WideButton {
            id: use

            enabled: root.preview.ready
            text: root.preview.forTrials ? qsTr("Add as trials") : qsTr("Use as readings")
            primary: true
            onClicked: {
                if (root.preview.use())
                    root.close();
            }
        }
    }
}
