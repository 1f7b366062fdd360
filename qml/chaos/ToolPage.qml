import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The panel's page for the chaos tool on show.
ScrollPane {
    id: root

    required property AppViewModel app

    ToolControls {
        app: root.app
    }

    TrustNote {
        chaos: root.app.chaos
    }

    WideButton {
        Layout.topMargin: 12
        text: qsTr("Remove the tool")
        onClicked: root.app.panes.setShown(PanesViewModel.Tool, false)
    }
}
