import QtQuick
import Pendula.ViewModels
import Pendula.Views

// How else pendulum B differs from A, and the way to add it or remove it.
Column {
    id: root

    required property ControlsViewModel controls

    topPadding: 4
    spacing: 6

    OverrideList {
        width: root.width
        controls: root.controls
    }

    ActionButton {
        width: root.width
        text: root.controls.hasTwin ? qsTr("Remove the twin") : qsTr("Add a twin")
        framed: true
        onClicked: root.controls.hasTwin ? root.controls.removeTwin() : root.controls.addTwin()
    }
}
