import QtQuick
import Pendula.Views

// A labelled field for a number that is kept elsewhere. What is typed in it stays until it is
// finished, or that number changes.
LabelledField {
    id: root

    required property string kept

    signal entered(string typed)

    text: kept
    inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
    onFinished: typed => {
        root.entered(typed);
        root.text = Qt.binding(() => root.kept);
    }
}
