import QtQuick
import Pendula.ViewModels
import Pendula.Views

WideButton {
    id: root

    required property NotebookViewModel notebook

    text: qsTr("Save PDF report")
    onClicked: picker.askToSave(notebook.suggestedPath("pdf"))

    FilePicker {
        id: picker

        onPicked: path => root.notebook.save(path)
    }
}
