import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// For how long the path on the stage is the true one.
Column {
    id: root

    required property ChaosViewModel chaos

    Layout.fillWidth: true
    visible: chaos.trust !== ""
    spacing: 4

    Heading {
        width: root.width
        topPadding: 12
        text: qsTr("Trust horizon")
    }

    Prose {
        objectName: "trust"
        width: root.width
        words: root.chaos.trust
    }

    Note {
        width: root.width
        text: Theme.unbroken(qsTr("A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart."))
    }
}
