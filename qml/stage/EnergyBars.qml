pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

Meter {
    id: root

    required property MetersViewModel meters
    required property real barHeight

    objectName: "energyBars"
    width: meters.energyHidden ? 168 * unit : bars.width + 20
    title: meters.energyTitle

    StageLabel {
        visible: root.meters.energyHidden
        width: root.innerWidth
        text: root.meters.withheld
    }
    Row {
        id: bars

        spacing: 6
        visible: !root.meters.energyHidden

        Repeater {
            model: root.meters.energies.length

            Column {
                id: bar

                required property int index

                width: Math.max(name.implicitWidth, 0.6 * name.font.pixelSize * String(root.meters.energies[3]).length)
                Accessible.role: Accessible.StaticText
                Accessible.name: `${root.meters.energyNames[index]} ${root.meters.energies[index]} J`

                Item {
                    width: bar.width
                    height: root.barHeight

                    Rectangle {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: root.barHeight - height
                        width: 26 * Theme.emphasis
                        height: Math.max(1, Math.round(root.barHeight * (root.meters.energyShares[bar.index] ?? 0)))
                        color: [Theme.measures[0], Theme.measures[2], Theme.measures[3], Theme.text, Theme.measures[1]][bar.index]
                    }
                }
                StageLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: root.meters.energies[bar.index] ?? ""
                    color: Theme.text
                    font.pixelSize: name.font.pixelSize
                }
                StageLabel {
                    id: name

                    anchors.horizontalCenter: parent.horizontalCenter
                    text: root.meters.energyNames[bar.index]
                    font.pixelSize: 13 * root.unit
                }
            }
        }
    }
}
