pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Pendula.ViewModels
import Pendula.Views

// Every experiment and lesson as a card, and then the user's own work and the teacher's jobs.
Popup {
    id: root

    required property AppViewModel app
    required property Commands commands
    readonly property GalleryViewModel gallery: app.gallery
    readonly property real side: width < 600 ? Theme.gap : 2 * Theme.gap

    function openAt(part: string): void {
        root.open();
        bar.clearSearch();
        turning.part = part;
        turning.restart();
    }

    function hasMatch(group: string): bool {
        return Array.from(root.gallery.cards).some(card => (group === "" || card.group === group) && root.gallery.matches(card, bar.search));
    }

    component Job: GalleryCard {
        required property CardGroup group
        required property Command command

        width: group.cardWidth
        height: group.cardHeight
        text: command.text
        onClicked: {
            root.close();
            command.trigger();
        }
    }

    parent: T.Overlay.overlay
    width: parent.width
    height: parent.height
    padding: 0
    modal: true
    dim: false
    focus: true
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: {
        gallery.open = true;
        pane.focus = true;
    }
    onClosed: gallery.open = false

    background: Rectangle {
        color: Theme.background
    }

    Connections {
        function onOpenChanged(): void {
            if (root.gallery.open || !root.opened)
                return;
            // A scene has been opened, and Enter must not bring the gallery back.
            root.close();
            root.commands.forceActiveFocus();
        }

        target: root.gallery
    }

    // A part has no place until the cards have been laid out.
    Timer {
        id: turning

        property string part

        interval: 0
        onTriggered: {
            list.forceLayout();
            if (part !== "experiments")
                pane.scrollTo((part === "lessons" ? groups.itemAt(groups.count - 1) : part === "work" ? work : teachers).y);
        }
    }

    GalleryBar {
        id: bar

        x: root.side
        y: 8
        width: root.width - 2 * x
        onClosed: root.close()
        onPartWanted: part => root.openAt(part)
        onSearchChanged: pane.scrollTo(0)
    }

    ScrollPane {
        id: pane

        objectName: "gallery"
        y: bar.y + bar.height + 6
        width: root.width
        height: root.height - y
        padding: root.side
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Experiments")

        Column {
            id: list

            Layout.fillWidth: true

            Prose {
                width: list.width
                words: root.hasMatch("") ? "" : qsTr("No experiment or lesson has those words.")
            }

            Repeater {
                id: groups

                model: root.gallery.groups

                CardGroup {
                    id: group

                    required property string modelData

                    visible: root.hasMatch(title)
                    width: list.width
                    title: modelData

                    Repeater {
                        model: Array.from(root.gallery.cards).filter(card => card.group === group.title)

                        GalleryCard {
                            required property CardViewModel modelData

                            objectName: (modelData.isLesson ? "lesson:" : "card:") + modelData.name
                            visible: root.gallery.matches(modelData, bar.search)
                            width: group.cardWidth
                            height: group.cardHeight
                            card: modelData
                            text: modelData.title
                            summary: modelData.summary
                            onClicked: modelData.isLesson ? root.app.document.openLesson(modelData.name) : root.app.document.openExperiment(modelData.name)
                        }
                    }
                }
            }

            CardGroup {
                id: work

                visible: bar.search.trim() === ""
                width: list.width
                title: qsTr("My work")

                Job {
                    group: work
                    command: root.commands.open
                    summary: qsTr("A scene, a table, readings or a video")
                }

                Job {
                    group: work
                    command: root.commands.recover
                    summary: qsTr("Work that was not saved to a file")
                }

                Repeater {
                    model: root.app.document.recentFiles

                    GalleryCard {
                        required property string modelData

                        width: work.cardWidth
                        height: work.cardHeight
                        text: modelData.split("/").pop()
                        summary: qsTr("Opened recently")
                        onClicked: root.app.document.open(modelData)
                    }
                }
            }

            CardGroup {
                id: teachers

                visible: work.visible
                width: list.width
                title: qsTr("For teachers")

                Job {
                    visible: !root.app.pupil.pupilsCopy
                    group: teachers
                    command: root.commands.editAssignment
                    summary: qsTr("Ask questions, and lock or hide values")
                }

                Job {
                    visible: !root.app.pupil.pupilsCopy && (root.app.lesson.stepCount > 0 || root.app.assignment.exists)
                    group: teachers
                    command: root.commands.handOut
                    summary: qsTr("A link or a file for the class")
                }

                Job {
                    group: teachers
                    command: root.commands.mark
                    summary: qsTr("A whole class at once")
                }

                Job {
                    group: teachers
                    command: root.commands.classResults
                    summary: qsTr("All groups’ values of g on one graph")
                }
            }
        }
    }
}
