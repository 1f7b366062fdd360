import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Tabs of controls. The lesson's and the plots' pages are left for the owner to fill.
Item {
    id: root

    required property AppViewModel app
    required property list<string> pages
    property string wanted: pages.includes("lesson") ? "lesson" : app.lesson.tab
    readonly property string page: pages.includes(wanted) ? wanted : pages.length > 0 ? pages[0] : ""
    // The room to the left of the page that the owner fills.
    property real indent: 0
    readonly property real tabsHeight: 50

    function titleOf(key: string): string {
        return {
            "lesson": qsTr("Lesson"),
            "plots": qsTr("Plots"),
            "chaos": qsTr("Chaos"),
            "set-up": qsTr("Set-up"),
            "start": qsTr("Start"),
            "look": qsTr("Look"),
            "method": qsTr("Method"),
            "tools": qsTr("Tools"),
            "notes": qsTr("Notes")
        }[key];
    }

    Tabs {
        objectName: "panelTabs"
        x: 4
        width: parent.width - 8
        height: root.tabsHeight
        label: qsTr("Panel")
        options: Array.from(root.pages).map(key => root.titleOf(key))
        current: root.pages.indexOf(root.page)
        onChosen: index => root.wanted = root.pages[index]
    }
    Rectangle {
        y: root.tabsHeight
        width: parent.width
        height: 1
        color: Theme.line
    }

    StackLayout {
        anchors.fill: parent
        anchors.topMargin: root.tabsHeight + 1
        anchors.leftMargin: root.indent
        visible: root.page !== "lesson" && root.page !== "plots"
        currentIndex: Math.max(0, Array.of("set-up", "start", "look", "method", "tools", "notes", "chaos").indexOf(root.page))

        ScrollPane {
            ParameterList {
                model: root.app.controls.setUpTab
            }
            OverrideList {
                controls: root.app.controls
            }
        }

        ScrollPane {
            ParameterList {
                model: root.app.controls.startTab
            }
        }

        ScrollPane {
            ParameterList {
                model: root.app.controls.lookTab
            }

            PreferenceList {
                app: root.app
            }
        }

        ScrollPane {
            ParameterList {
                model: root.app.controls.methodTab
            }

            Note {
                Layout.fillWidth: true
                text: qsTr("The guard redoes a step as two halves whenever it would spoil the energy. With it off, each method is exactly the textbook one. Euler is bad on purpose, and is never guarded.")
            }
        }
        ToolsPane {
            controls: root.app.controls
        }
        NotesPane {
            notebook: root.app.notebook
        }
        ChaosPane {
            app: root.app
        }
    }
}
