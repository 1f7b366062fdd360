import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Leaves one parameter free, locks it, or hides it within a range.
Column {
    id: root

    required property RuleViewModel rule

    spacing: 4

    RowLayout {
        width: root.width

        PlainText {
            Layout.fillWidth: true
            text: root.rule.label
            wrapMode: Text.Wrap
        }
        Segments {
            objectName: root.rule.key + "Rule"
            Layout.preferredWidth: Math.min(implicitWidth, 0.55 * root.width)
            label: root.rule.label
            options: root.rule.canHide ? [qsTr("Free"), qsTr("Locked"), qsTr("Hidden")] : [qsTr("Free"), qsTr("Locked")]
            current: root.rule.rule
            onChosen: index => root.rule.rule = index
        }
    }
    RowLayout {
        visible: root.rule.rule === RuleViewModel.Hidden
        width: root.width

        Note {
            Layout.fillWidth: true
            text: qsTr("Drawn for each group between")
            horizontalAlignment: Text.AlignRight
        }
        Field {
            objectName: root.rule.key + "From"
            text: root.rule.from
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            Accessible.name: qsTr("%1, smallest").arg(root.rule.label)
            onTextEdited: root.rule.from = text
        }
        Field {
            objectName: root.rule.key + "To"
            text: root.rule.to
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            Accessible.name: qsTr("%1, largest").arg(root.rule.label)
            onTextEdited: root.rule.to = text
        }
    }
}
