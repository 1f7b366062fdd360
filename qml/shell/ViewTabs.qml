import QtQuick
import Pendula.ViewModels
import Pendula.Views

Tabs {
    id: root

    required property AppViewModel app

    objectName: "views"
    label: qsTr("View")
    options: app.viewTitles
    current: app.view
    onChosen: index => root.app.view = index
}
