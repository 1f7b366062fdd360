import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property AppViewModel app
    // The stage has no room for them.
    required property bool hasLinks

    ParameterControl {
        Layout.fillWidth: true
        visible: root.hasLinks
        parameter: root.app.controls.parameter("links")
        labelled: false
    }

    ParameterList {
        model: root.app.controls.setUpTab
    }

    TwinControls {
        controls: root.app.controls
        document: root.app.document
    }

    ExtraControls {
        controls: root.app.controls
        document: root.app.document
    }
}
