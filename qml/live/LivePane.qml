import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Takes the stage's place while a camera or a phone times a real pendulum. Its children stand at the
// right of its title.
Card {
    id: root

    required property LiveViewModel live
    required property Command record
    default property alias buttons: extras.data
    readonly property bool hasPicture: live.pictureSize.width > 0
    // Otherwise the details give way to the picture.
    readonly property bool isRoomy: height > (hasPicture ? 520 : 330) * Theme.textScale
    readonly property bool isLow: height < 300 * Theme.textScale
    readonly property real inner: width - 2 * Theme.gap

    objectName: "livePane"
    onVisibleChanged: {
        if (!visible)
            live.turnOff();
    }

    Connections {
        function onLengthWanted(): void {
            length.forceActiveFocus();
            length.selectAll();
        }

        target: root.live
    }

    RowLayout {
        id: bar

        x: Theme.gap
        y: 4
        width: root.width - x - 4
        spacing: 4

        Digits {
            objectName: "livePeriod"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            text: root.live.period || (root.live.isCamera ? qsTr("Camera") : qsTr("Phone"))
            font.pixelSize: root.live.period === "" ? Theme.textSize : 30 * Theme.textScale
            fontSizeMode: Text.Fit
        }

        Note {
            objectName: "liveSwings"
            visible: text !== ""
            text: Theme.unbroken(root.live.swings)
            color: Theme.text
            font.pixelSize: Theme.textSize
            wrapMode: Text.NoWrap
        }

        ActionButton {
            visible: root.live.hasOtherCameras
            text: qsTr("Use the next camera")
            iconName: "restart"
            onClicked: root.live.useNextCamera()
        }

        Row {
            id: extras
        }
    }

    CameraView {
        id: camera

        visible: root.hasPicture
        x: Theme.gap
        y: bar.y + bar.height + 2
        width: root.inner
        height: Math.max(0, trace.y - y - 6)
        live: root.live
    }

    TraceLayer {
        id: trace

        readonly property real room: Math.max(0, words.y - camera.y - 4)

        objectName: "liveTrace"
        visible: height > 0 && (root.live.on || root.live.period !== "")
        x: Theme.gap
        y: words.y - height - 4
        width: root.inner
        height: !root.hasPicture ? room : root.isLow ? 0 : Math.round(0.18 * room)
        live: root.live
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The readings against time")
    }

    Column {
        id: words

        x: Theme.gap
        y: root.live.on || root.live.period !== "" ? controls.y - height - 4 : Math.round((bar.height + controls.y - height) / 2)
        width: root.inner
        spacing: 2

        // Both keep their heights, or the picture would jump under a finger.
        Note {
            objectName: "liveDetails"
            visible: root.isRoomy && (root.live.on || text !== "")
            width: root.inner
            height: Math.ceil(1.4 * font.pixelSize) * (root.inner > 520 * Theme.textScale ? 3 : 5)
            text: Theme.unbroken(root.live.details)
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
        }

        Note {
            objectName: "liveStatus"
            width: root.inner
            height: Math.ceil(1.4 * font.pixelSize) * (!root.live.on && root.live.period === "" ? (root.isLow ? 4 : 6) : root.inner > 520 * Theme.textScale ? 2 : 3)
            text: Theme.unbroken(root.live.status)
            color: root.live.hasFault ? Theme.error : Theme.text
            font.pixelSize: root.isRoomy ? Theme.textSize : Theme.smallTextSize
            horizontalAlignment: root.live.on || root.live.period !== "" ? Text.AlignLeft : Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            Accessible.role: root.live.hasFault ? Accessible.AlertMessage : Accessible.StaticText
        }
    }

    RowLayout {
        id: controls

        x: Theme.gap
        y: root.height - height - 8
        width: root.inner
        spacing: 6

        WideButton {
            objectName: "liveSwitch"
            Layout.maximumWidth: 200 * Theme.textScale
            text: root.live.isCamera ? (root.live.on ? qsTr("Camera off") : qsTr("Camera on")) : root.live.on ? qsTr("Stop") : qsTr("Start")
            primary: !root.live.on && root.live.period === ""
            onClicked: root.live.on ? root.live.turnOff() : root.live.turnOn()
        }

        Field {
            id: length

            objectName: "liveLength"
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            Layout.minimumWidth: 78 * Theme.textScale + 16
            text: root.live.length
            placeholderText: qsTr("Length (m)")
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            Accessible.name: placeholderText
            onTextEdited: root.live.length = text
            onAccepted: {
                focus = false;
                if (root.live.period !== "")
                    root.record.trigger();
            }
        }

        WideButton {
            objectName: "liveRecord"
            Layout.maximumWidth: 200 * Theme.textScale
            action: root.record
            primary: root.live.period !== ""
        }
    }
}
