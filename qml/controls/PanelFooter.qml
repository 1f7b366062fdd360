pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The ways to the panel's other pages. In a lesson they are icons, beside its own buttons.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    required property Arrangement arrangement
    readonly property bool hasBar: app.lesson.stepCount > 0 || (app.assignment.exists && !app.pupil.pupilsCopy && !app.presenting)

    component PageButton: ActionButton {
        required property string page
        required property string symbol

        objectName: page + "Page"
        Layout.fillWidth: showsText
        padding: 4
        iconName: root.hasBar ? symbol : ""
        framed: showsText
        font.pixelSize: Math.min(Theme.textSize, root.width / (root.arrangement.wide ? 21 : 25))
        role: Accessible.CheckBox
        selected: root.arrangement.page === page
        primary: selected
        onClicked: root.arrangement.page = selected ? "own" : page
    }

    implicitHeight: row.height + 16

    Rectangle {
        width: root.width
        height: 1
        color: Theme.line
    }

    RowLayout {
        id: row

        x: 8
        y: 8
        width: root.width - 2 * x
        spacing: root.hasBar ? 0 : 6

        PageButton {
            text: qsTr("All controls")
            page: "all"
            symbol: "sliders"
        }

        PageButton {
            text: qsTr("Measure")
            page: "measure"
            symbol: "stopwatch"
        }

        PageButton {
            visible: !root.arrangement.hasClasswork || root.app.about.paragraphs.length > 0
            text: qsTr("About")
            page: "about"
            symbol: "note"
        }

        ActionButton {
            visible: !root.arrangement.wide
            text: root.arrangement.panelRaised ? qsTr("Lower the panel") : qsTr("Raise the panel")
            iconName: root.arrangement.panelRaised ? "down" : "up"
            onClicked: root.arrangement.panelRaised = !root.arrangement.panelRaised
        }

        LessonBar {
            visible: root.hasBar
            app: root.app
            commands: root.commands
        }
    }
}
