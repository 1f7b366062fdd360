import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The camera's picture, as large as fits, with a ring on the bob. A tap says where the bob is, and
// so does Enter, at a cross that the arrow keys move.
Item {
    id: root

    required property LiveViewModel live
    readonly property real zoom: Math.min(width / Math.max(1, live.pictureSize.width), height / Math.max(1, live.pictureSize.height))

    CameraLayer {
        id: picture

        // These are shares of the picture's width and height.
        property point aim: Qt.point(0.5, 0.7)

        function moveAim(right: real, down: real): void {
            picture.aim = Qt.point(Math.max(0, Math.min(1, picture.aim.x + right)), Math.max(0, Math.min(1, picture.aim.y + down)));
        }

        function tapAim(): void {
            root.live.tap(Qt.point(picture.aim.x * root.live.pictureSize.width, picture.aim.y * root.live.pictureSize.height));
        }

        objectName: "cameraPicture"
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: Math.round(root.zoom * root.live.pictureSize.width)
        height: Math.round(root.zoom * root.live.pictureSize.height)
        clip: true
        live: root.live
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The camera’s picture")
        Accessible.description: qsTr("The arrow keys move a cross. Press Enter as the bob passes it.")

        Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down].includes(event.key)
        Keys.onLeftPressed: moveAim(-0.02, 0)
        Keys.onRightPressed: moveAim(0.02, 0)
        Keys.onUpPressed: moveAim(0, -0.02)
        Keys.onDownPressed: moveAim(0, 0.02)
        Keys.onReturnPressed: tapAim()
        Keys.onEnterPressed: tapAim()

        // At the press, since the bob has moved on by the release.
        MouseArea {
            anchors.fill: parent
            onPressed: mouse => root.live.tap(Qt.point(mouse.x / root.zoom, mouse.y / root.zoom))
        }

        Rectangle {
            objectName: "bobRing"
            visible: width > 0
            x: root.zoom * root.live.bob.x
            y: root.zoom * root.live.bob.y
            width: root.zoom * root.live.bob.width
            height: width
            radius: width / 2
            color: "transparent"
            border.color: Theme.a
            border.width: 3
        }

        Icon {
            visible: picture.activeFocus
            x: picture.aim.x * picture.width - width / 2
            y: picture.aim.y * picture.height - height / 2
            name: "close"
            color: Theme.b
        }

        FocusRing {
            visible: picture.activeFocus
            radius: 0
        }
    }
}
