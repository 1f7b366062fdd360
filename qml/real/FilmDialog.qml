pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A video, in which a tap says where a bob is.
Sheet {
    id: root

    required property FilmViewModel film

    title: film.name
    width: Math.min(parent.width - 8, 1100 * Theme.textScale)
    height: parent.height - 8
    closePolicy: Popup.CloseOnEscape
    firstFocus: frame
    onClosed: film.close()

    Column {
        id: words

        Layout.fillWidth: true
        Layout.margins: 8
        Layout.topMargin: 0
        spacing: 4

        Prose {
            objectName: "filmPrompt"
            width: words.width
            words: root.film.prompt
            font.bold: true
        }

        ErrorNote {
            objectName: "filmError"
            width: words.width
            text: root.film.error
        }
    }

    Item {
        id: room

        Layout.fillWidth: true
        Layout.fillHeight: true

        PictureView {
            id: frame

            // Where the keys have put the cross, in shares of the frame.
            property point cross: Qt.point(0.5, 0.5)

            objectName: "filmFrame"
            anchors.centerIn: parent
            width: Math.round(Math.min(room.width, room.height * root.film.aspect))
            height: Math.round(width / root.film.aspect)
            picture: root.film.picture
            activeFocusOnTab: true
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("The video’s frame")
            Accessible.description: qsTr("Move the cross onto the bob with the arrow keys, and press Enter.")
            Keys.onReturnPressed: root.film.tap(cross)
            Keys.onEnterPressed: root.film.tap(cross)
            Keys.onPressed: event => {
                const step = event.modifiers & Qt.ShiftModifier ? 0.05 : 0.01;
                const right = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
                const down = (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up);
                cross = Qt.point(Math.max(0, Math.min(1, cross.x + right * step)), Math.max(0, Math.min(1, cross.y + down * step)));
                event.accepted = right !== 0 || down !== 0;
                pointer.visible = pointer.visible || event.accepted;
            }

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.CrossCursor
                onClicked: mouse => root.film.tap(Qt.point(mouse.x / width, mouse.y / height))
            }

            Rectangle {
                id: pointer

                visible: false
                x: frame.cross.x * frame.width - radius
                y: frame.cross.y * frame.height - radius
                width: 20
                height: 20
                radius: 10
                color: "#60000000"
                border.color: "white"
                border.width: 2
            }

            Rectangle {
                visible: root.film.busy
                anchors.bottom: parent.bottom
                width: frame.width * root.film.progress
                height: 6
                color: Theme.accent
            }
        }
    }

    TouchSlider {
        id: time

        objectName: "filmTime"
        Layout.fillWidth: true
        Layout.leftMargin: 8
        Layout.rightMargin: 8
        value: root.film.place
        Accessible.name: qsTr("Time in the video")
        onMoved: root.film.seek(value)
        onNudged: steps => root.film.step(steps)

        Repeater {
            model: root.film.lostPlaces

            Rectangle {
                required property real modelData

                x: 13 + modelData * (time.width - 26)
                y: 2
                width: 3
                height: 12
                color: Theme.error
            }
        }
    }

    Column {
        id: controls

        Layout.fillWidth: true
        Layout.margins: 8
        Layout.topMargin: 0

        Flow {
            width: controls.width
            spacing: 8

            Segments {
                label: qsTr("Bobs")
                options: [qsTr("One bob"), qsTr("Two bobs")]
                current: root.film.links - 1
                onChosen: index => root.film.links = index + 1
            }

            Segments {
                visible: root.film.links === 2
                label: qsTr("The bob that a tap is for")
                options: [qsTr("Upper"), qsTr("Lower")]
                current: root.film.nextLink
                onChosen: index => root.film.nextLink = index
            }

            Row {
                spacing: 6

                PlainText {
                    height: Theme.target
                    text: qsTr("Slow motion")
                }

                Field {
                    // The film tells of a change at each per cent that it has followed.
                    readonly property string kept: root.film.slowMotion

                    objectName: "slowMotion"
                    width: 64 * Theme.textScale
                    text: kept
                    inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
                    Accessible.name: qsTr("Slow motion")
                    onEditingFinished: root.film.enterSlowMotion(text)
                }
            }

            ActionButton {
                visible: root.film.lostPlaces.length > 0 && !root.film.busy
                text: qsTr("Next lost frame")
                framed: true
                onClicked: root.film.showNextLost()
            }

            ActionButton {
                visible: root.film.busy
                text: qsTr("Cancel")
                framed: true
                onClicked: root.film.cancel()
            }

            ActionButton {
                visible: root.film.followed && !root.film.busy
                text: qsTr("Done")
                primary: true
                onClicked: root.close()
            }
        }
    }
}
