import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// The tabs of controls. In the narrow layout it leads with a Plot tab, which its owner fills.
Rectangle {
    id: root

    required property AppViewModel app
    required property bool hasPlotTab
    // −1 is the Plot tab.
    property int chosenPage: -1
    readonly property int page: hasPlotTab ? chosenPage : Math.max(0, chosenPage)
    readonly property real tabsHeight: 50

    color: Theme.panel

    Tabs {
        objectName: "panelTabs"
        x: 4
        width: parent.width - 8
        height: root.tabsHeight
        titles: (root.hasPlotTab ? [qsTr("Plot")] : []).concat([qsTr("Set-up"), qsTr("Start"), qsTr("Look"), qsTr("Method")])
        current: root.page + root.hasPlotTab
        onChosen: index => root.chosenPage = index - root.hasPlotTab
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
        visible: root.page >= 0
        currentIndex: Math.max(0, root.page)

        ScrollPane {
            ParameterList {
                model: root.app.controls.setUpTab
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

            LabelledSegments {
                objectName: "angleUnit"
                label: qsTr("Angles")
                options: [qsTr("Degrees"), qsTr("Radians")]
                current: root.app.degrees ? 0 : 1
                onChosen: index => root.app.degrees = index === 0
            }

            LabelledSegments {
                objectName: "theme"
                label: qsTr("Theme")
                options: [qsTr("Dark"), qsTr("Light"), qsTr("High contrast")]
                current: root.app.theme
                onChosen: index => root.app.theme = index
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
    }
}
