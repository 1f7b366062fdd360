import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Fits the model to the readings, and says what that found.
Column {
    id: root

    required property FitViewModel comparison

    Layout.fillWidth: true
    spacing: 6

    Row {
        spacing: 6

        LabelledField {
            id: length

            width: Math.round(0.62 * root.width)
            label: root.comparison.isDouble ? qsTr("Upper link, to find g") : qsTr("Length, to find g")
            text: root.comparison.length
            placeholderText: qsTr("If known")
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            onEdited: typed => root.comparison.length = typed
            onAccepted: input.focus = false
        }

        LabelledField {
            anchors.bottom: length.bottom
            enabled: root.comparison.length !== ""
            width: root.width - length.width - 6
            label: "±"
            text: root.comparison.lengthError
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            onEdited: typed => root.comparison.lengthError = typed
            onAccepted: input.focus = false
        }
    }

    ActionButton {
        objectName: "fitReadings"
        width: root.width
        text: root.comparison.busy ? qsTr("Fitting… Cancel") : root.comparison.length.trim() === "" ? qsTr("Fit, and find the length") : qsTr("Fit, and find g")
        primary: true
        onClicked: root.comparison.busy ? root.comparison.cancel() : root.comparison.fit()
    }

    ErrorNote {
        objectName: "fitError"
        width: root.width
        text: root.comparison.error
    }

    ButtonList {
        width: root.width
        labels: root.comparison.cures
        onChosen: index => root.comparison.cure(index)
    }

    Prose {
        objectName: "headline"
        width: root.width
        words: root.comparison.headline
        font.pixelSize: Theme.titleSize
        font.bold: true
    }

    ErrorNote {
        objectName: "fitWarnings"
        width: root.width
        text: Theme.unbroken(root.comparison.warnings)
    }

    Prose {
        objectName: "findings"
        width: root.width
        words: root.comparison.details
        font.pixelSize: Theme.smallTextSize
    }

    ActionButton {
        visible: root.comparison.headline !== ""
        width: root.width
        text: qsTr("Add to the notebook")
        framed: true
        onClicked: root.comparison.addToNotebook()
    }
}
