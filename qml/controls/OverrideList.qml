pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Where B differs from A, and the way to add to that.
Column {
    id: root

    required property ControlsViewModel controls

    Layout.fillWidth: true
    spacing: 4

    Repeater {
        model: root.controls.overrides

        Column {
            id: override

            required property ParameterViewModel modelData

            width: root.width

            RowLayout {
                width: root.width

                PlainText {
                    Layout.fillWidth: true
                    text: override.modelData.label
                    wrapMode: Text.Wrap
                    color: Theme.b
                    font.bold: true
                }
                ActionButton {
                    enabled: !override.modelData.locked
                    text: qsTr("Remove %1").arg(override.modelData.label)
                    iconName: "close"
                    onClicked: override.modelData.removeOverride()
                }
            }
            ParameterControl {
                width: root.width
                parameter: override.modelData
                labelled: false
            }
        }
    }
    Chooser {
        width: root.width
        label: qsTr("Change something else")
        options: root.controls.spareOverrides
        onChosen: index => root.controls.addOverride(index)
    }
}
