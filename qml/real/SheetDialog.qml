import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// Asks which sheet of a workbook is to be read.
Sheet {
    id: root

    required property ColumnMappingViewModel preview

    title: root.preview.fileInQuestion

    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Prose {
            words: qsTr("Several of its sheets hold numbers. Which do you want?")
        }

        ButtonList {
            Layout.fillWidth: true
            labels: root.preview.sheets
            onChosen: index => {
                root.close();
                root.preview.openSheet(index);
            }
        }
    }
}
