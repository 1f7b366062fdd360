pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Opens a real pendulum's readings or video, and fits the model to them.
ColumnLayout {
    id: root

    required property AppViewModel app
    readonly property FitViewModel comparison: app.fit

    objectName: "readingsControls"
    Layout.fillWidth: true
    spacing: 6

    Prose {
        words: root.comparison.hasReadings ? root.comparison.source : qsTr("Lay the model over a real pendulum.")
        font.bold: true
    }

    Note {
        Layout.fillWidth: true
        visible: text !== ""
        text: Theme.unbroken(root.comparison.hasReadings ? root.comparison.notes : qsTr("Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window."))
    }

    WideButton {
        visible: root.comparison.hasFilm && root.comparison.filmMissing
        text: qsTr("The video is not here. Find it…")
        onClicked: finder.askToOpen(qsTr("All files (*)"), root.comparison.nearPath())
    }

    FindingControls {
        visible: root.comparison.hasReadings
        comparison: root.comparison
    }

    WideButton {
        Layout.topMargin: 6
        text: qsTr("Open a video or readings…")
        primary: !root.comparison.hasReadings
        onClicked: opener.askToOpen(qsTr("Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)"), root.comparison.nearPath())

        FilePicker {
            id: opener

            onPicked: path => root.comparison.open(path)
        }

        FilePicker {
            id: finder

            onPicked: path => root.comparison.attachFilm(path)
        }
    }

    WideButton {
        text: qsTr("Paste readings")
        onClicked: root.app.document.paste()
    }

    WideButton {
        visible: root.app.columnMapping.canReopen
        text: qsTr("Correct the columns…")
        onClicked: root.app.columnMapping.reopen()
    }

    WideButton {
        visible: root.comparison.hasFilm && !root.comparison.filmMissing
        text: qsTr("Check the tracking…")
        onClicked: root.app.film.reopen()
    }

    WideButton {
        visible: root.comparison.hasReadings
        text: qsTr("Remove the readings")
        onClicked: root.comparison.remove()
    }
}
