pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Every control that does something in this scene, by group, each with a pin for the panel.
Item {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property PanelViewModel panel: app.panel

    function isListed(group: int, key: string): bool {
        return Array.from(root.panel.available).includes(key) && root.panel.matches(group, key, search.text);
    }

    function isGroupListed(group: int): bool {
        return Array.from(root.panel.keysIn(group)).some(key => root.isListed(group, key));
    }

    Field {
        id: search

        objectName: "searchControls"
        x: 16
        width: root.width - 2 * x
        leftPadding: Theme.gap
        placeholderText: qsTr("Search")
        Accessible.name: qsTr("Search")
        onTextEdited: pane.scrollTo(0)
    }

    ScrollPane {
        id: pane

        objectName: "allControls"
        y: search.height + 4
        width: root.width
        height: Math.max(0, root.height - y)

        Note {
            Layout.fillWidth: true
            text: Array.from(root.panel.groups).some((title, group) => root.isGroupListed(group)) ? qsTr("A pin puts a control on the panel. A dot marks a value that you have changed.") : qsTr("No control has those words.")
        }

        Column {
            id: list

            Layout.fillWidth: true
            Layout.rightMargin: -8

            Repeater {
                model: root.panel.groups

                Column {
                    id: group

                    required property int index
                    required property string modelData

                    visible: root.isGroupListed(index)

                    Heading {
                        width: list.width
                        topPadding: 18
                        bottomPadding: 4
                        text: group.modelData
                        color: Theme.accent
                    }

                    Repeater {
                        model: root.panel.keysIn(group.index)

                        Column {
                            id: row

                            required property string modelData
                            readonly property bool listed: root.isListed(group.index, modelData)

                            visible: listed

                            Lazy {
                                wanted: row.listed

                                PinnableControl {
                                    width: list.width
                                    app: root.app
                                    commands: root.commands
                                    key: row.modelData
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
