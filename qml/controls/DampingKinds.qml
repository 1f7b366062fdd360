import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Damping in the words of a syllabus.
LabelledSegments {
    id: root

    required property ControlsViewModel controls

    objectName: "dampingKinds"
    Layout.fillWidth: true
    label: qsTr("Kind of damping")
    options: [qsTr("Light"), qsTr("Critical"), qsTr("Heavy")]
    current: controls.dampingKind
    onChosen: index => root.controls.chooseDampingKind(index)
}
