import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root
    component KeyRow: RowLayout {
        property alias keys: keysText.text
        property alias does: doesText.text

        width: parent.width > 720 * Theme.textScale ? parent.width / 2 - 6 : parent.width

        PlainText {
            id: keysText

            Layout.preferredWidth: 150 * Theme.textScale
            Layout.alignment: Qt.AlignTop
            font.bold: true
            wrapMode: Text.Wrap
        }

        PlainText {
            id: doesText

            Layout.fillWidth: true
            wrapMode: Text.Wrap
        }
    }

    title: qsTr("Help and keys")
    preferredWidth: 900

    ScrollPane {
        objectName: "helpText"
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.gap
        focus: true

        PlainText {
            Layout.fillWidth: true
            wrapMode: Text.Wrap
            text: qsTr("Drag a bob and let go. Angles snap to whole degrees unless Shift is held. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.")
        }

        Flow {
            Layout.fillWidth: true
            spacing: 6

            KeyRow {
                keys: qsTr("Space")
                does: qsTr("Play or pause")
            }

            KeyRow {
                keys: qsTr("Tab to a bob, ← →")
                does: qsTr("Turn by 1°, or 10° with Shift")
            }

            KeyRow {
                keys: qsTr(". and ,")
                does: qsTr("Step on, step back")
            }

            KeyRow {
                keys: qsTr("Enter, Esc")
                does: qsTr("Let go of the bob, put it back")
            }

            KeyRow {
                keys: qsTr("R")
                does: qsTr("Restart")
            }

            KeyRow {
                keys: qsTr("1 to 5")
                does: qsTr("Number of links")
            }

            KeyRow {
                keys: qsTr("N")
                does: qsTr("Random start")
            }

            KeyRow {
                keys: qsTr("C")
                does: qsTr("Clear trails")
            }

            KeyRow {
                keys: qsTr("+ − F")
                does: qsTr("Zoom in, zoom out, fit")
            }

            KeyRow {
                keys: qsTr("T")
                does: qsTr("Next trail colouring")
            }

            KeyRow {
                keys: qsTr("Ctrl+arrows")
                does: qsTr("Pan")
            }

            KeyRow {
                keys: qsTr("F11, Esc")
                does: qsTr("Present, leave")
            }

            KeyRow {
                keys: qsTr("Ctrl+O, Ctrl+S")
                does: qsTr("Open, save")
            }

            KeyRow {
                keys: qsTr("Ctrl+Z, Ctrl+Shift+Z")
                does: qsTr("Undo, redo")
            }

            KeyRow {
                keys: qsTr("Ctrl+C, Ctrl+V")
                does: qsTr("Copy, paste the scene as text")
            }

            KeyRow {
                keys: qsTr("Ctrl+E")
                does: qsTr("Export")
            }

            KeyRow {
                keys: qsTr("Ctrl+Shift+C")
                does: qsTr("Copy the picture")
            }

            KeyRow {
                keys: qsTr("M, S")
                does: qsTr("Record a trial; start or stop the stopwatch")
            }
            KeyRow {
                keys: qsTr("Tab to a graph, ← →")
                does: qsTr("Move its cursor; + − F zoom it")
            }
            KeyRow {
                keys: qsTr("F12")
                does: qsTr("Screenshot of the window")
            }

            KeyRow {
                keys: qsTr("F1 or ?")
                does: qsTr("This help")
            }

            KeyRow {
                keys: qsTr("Ctrl+Q")
                does: qsTr("Quit")
            }
        }

        Note {
            Layout.fillWidth: true
            text: qsTr("Pendula is free software under the GNU General Public License, version 3.")
        }
    }
}
