import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Turns the controls below it to A or to B, and hangs up B if it is not there.
Row {
    id: root

    required property ControlsViewModel controls

    Segments {
        objectName: "pendulumChoices"
        width: root.width - (remove.visible ? remove.width : 0)
        label: qsTr("Pendulum")
        options: [qsTr("Pendulum A"), root.controls.hasTwin ? qsTr("Pendulum B") : qsTr("Add another")]
        padding: 5
        current: root.controls.editsB ? 1 : 0
        onChosen: index => {
            if (index === 1 && !root.controls.hasTwin)
                root.controls.addTwin();
            root.controls.editsB = index === 1;
        }
    }

    ActionButton {
        id: remove

        visible: root.controls.editsB
        text: qsTr("Remove pendulum B")
        iconName: "close"
        onClicked: root.controls.removeTwin()
    }
}
