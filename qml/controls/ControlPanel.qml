pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Tabs of controls. The lesson's and the plots' pages are left for the owner to fill.
Item {
    id: root

    required property AppViewModel app
    required property Arrangement arrangement
    required property list<string> pages
    property string wanted: pages.includes("lesson") ? "lesson" : app.lesson.tab || (app.fit.hasReadings ? "real" : arrangement.phone ? "set-up" : "")
    // The owner has left it no more than its tabs.
    property bool folded: false
    readonly property string page: folded ? "" : pages.includes(wanted) ? wanted : pages.length > 0 ? pages[0] : ""
    // The room to the left of the page that the owner fills.
    property real indent: 0
    readonly property real tabsHeight: pages.length < 2 ? 0 : arrangement.phone ? Theme.target : 50

    signal tabChosen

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
            "notes": qsTr("Notes"),
            "real": qsTr("Real"),
            "drawer": qsTr("Controls")
        }[key];
    }

    component Page: LazyPage {
        x: root.indent
        y: root.tabsHeight + 1
        width: root.width - x
        height: root.height - y
    }

    Tabs {
        objectName: "panelTabs"
        visible: root.tabsHeight > 0
        padding: root.arrangement.phone || root.pages.length > 4 ? 5 : 9
        x: 4
        width: parent.width - 8
        height: root.tabsHeight
        label: qsTr("Panel")
        options: Array.from(root.pages).map(key => root.titleOf(key))
        current: root.pages.indexOf(root.page)
        onChosen: index => {
            root.wanted = root.pages[index];
            root.tabChosen();
        }
    }
    Rectangle {
        visible: root.tabsHeight > 0
        y: root.tabsHeight
        width: parent.width
        height: 1
        color: Theme.line
    }

    Page {
        visible: root.page === "set-up" && !root.app.simple

        SetUpPane {
            app: root.app
            hasLinks: root.arrangement.phone
        }
    }

    Page {
        visible: root.page === "set-up" && root.app.simple

        SimplePane {
            app: root.app
            hasStopwatch: root.arrangement.stopwatchInPanel
        }
    }

    Page {
        visible: root.page === "start"

        ScrollPane {
            ParameterList {
                model: root.app.controls.startTab
            }
        }
    }

    Page {
        visible: root.page === "look"

        ScrollPane {
            ParameterList {
                model: root.app.controls.lookTab
            }

            PreferenceList {
                app: root.app
            }
        }
    }

    Page {
        visible: root.page === "method"

        ScrollPane {
            ParameterList {
                model: root.app.controls.methodTab
            }

            Note {
                Layout.fillWidth: true
                text: qsTr("The guard redoes a step as two halves whenever it would spoil the energy. With it off, each method is exactly the textbook one. Euler is bad on purpose, and is never guarded.")
            }
        }
    }

    Page {
        visible: root.page === "tools"

        ToolsPane {
            app: root.app
        }
    }

    Page {
        visible: root.page === "notes"

        NotesPane {
            app: root.app
        }
    }

    Page {
        visible: root.page === "real"

        RealPane {
            app: root.app
        }
    }

    Page {
        visible: root.page === "chaos"

        ChaosPane {
            app: root.app
        }
    }

    Page {
        visible: root.page === "drawer"

        PresentPane {
            app: root.app
        }
    }
}
