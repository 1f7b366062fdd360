import QtQuick
import Pendula.ViewModels
import Pendula.Views

Column {
    id: root

    required property string topSpeed
    required property int textSize

    visible: topSpeed !== ""
    width: 8.5 * textSize
    spacing: 2
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Tip speed, from blue at 0 to red at %1").arg(topSpeed)

    StageLabel {
        text: qsTr("Tip speed")
        font.pixelSize: root.textSize
    }

    Rectangle {
        width: parent.width
        height: 8 * Theme.emphasis

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: Theme.speedRamp[0]
            }
            GradientStop {
                position: 1 / 3
                color: Theme.speedRamp[1]
            }
            GradientStop {
                position: 2 / 3
                color: Theme.speedRamp[2]
            }
            GradientStop {
                position: 1
                color: Theme.speedRamp[3]
            }
        }
    }

    StageLabel {
        width: parent.width
        text: "0"
        font.pixelSize: root.textSize

        StageLabel {
            anchors.right: parent.right
            text: root.topSpeed
            font.pixelSize: root.textSize
        }
    }
}
