import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The one thing that a view offers first: to record a trial, or to go to the simple level.
ActionButton {
    required property AppViewModel app
    required property Commands commands
    readonly property bool applies: app.showsTools || (app.viewKey === "explore" && !app.simple && !app.presenting)

    objectName: app.showsTools ? "record" : "onePendulum"
    action: app.showsTools ? commands.record : commands.onePendulum
    padding: 10
    primary: app.showsTools
    framed: !primary
}
