pragma ComponentBehavior: Bound
import QtQuick
import Pendula.Views

// One of many options, from a menu. With nothing current, it shows its label.
ActionButton {
    id: root

    required property string label
    required property list<string> options
    property int current: -1

    signal chosen(int index)

    objectName: label
    text: current >= 0 && current < options.length ? options[current] : label
    iconName: "down"
    showsText: true
    framed: true
    role: Accessible.ComboBox
    Accessible.name: label
    Accessible.description: text
    onClicked: menu.open()

    OnDemand {
        id: menu

        DropMenu {
            id: list

            // Filled only while it is open, since some lists are long.
            property list<string> entries

            y: root.height + 4
            width: Math.min(Math.max(root.width, implicitWidth - 60), root.Window.width - 12)
            onAboutToShow: entries = root.options

            Repeater {
                model: list.entries

                MenuEntry {
                    required property int index
                    required property string modelData

                    text: modelData
                    // The options may have changed under the open menu.
                    onTriggered: {
                        if (root.options[index] === modelData)
                            root.chosen(index);
                    }
                }
            }
        }
    }
}
