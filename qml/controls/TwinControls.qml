pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// How else pendulum B differs from A; or, while there is none, the way to add it.
Column {
    id: root

    required property ControlsViewModel controls

    topPadding: 4
    spacing: 6

    Lazy {
        wanted: root.controls.hasTwin

        OverrideList {
            visible: root.controls.hasTwin
            width: root.width
            controls: root.controls
        }
    }

    ActionButton {
        width: root.width
        text: root.controls.hasTwin ? qsTr("Remove the twin") : qsTr("Add a twin")
        framed: true
        onClicked: root.controls.hasTwin ? root.controls.removeTwin() : root.controls.addTwin()
    }
}
