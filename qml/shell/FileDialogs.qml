pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// The questions of opening and saving a scene.
Item {
    id: root

    required property DocumentViewModel document
    required property RecoveryViewModel recovery
    required property Commands commands
    // Whose work is on offer, and how much it has.
    property string begunWork
    // How a file that has changed differs from the window.
    property string comparison
    // Why the last save failed.
    property string failure

    Component.onCompleted: {
        commands.open.triggered.connect(() => opener.askToOpen(qsTr("Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)"), root.document.suggestedPath));
        commands.saveAs.triggered.connect(() => saver.askToSave(root.document.suggestedPath));
    }

    Connections {
        function onUnsavedWorkAtRisk(): void {
            unsaved.open();
        }

        function onPathNeeded(): void {
            root.commands.saveAs.trigger();
        }

        function onFileChanged(comparison: string): void {
            root.comparison = comparison;
            changed.open();
        }

        function onSaveFailed(message: string): void {
            root.failure = message;
            failed.open();
        }

        // Back and Forward can open another scene under a question.
        function onReplaced(): void {
            unsaved.close();
            begun.close();
        }

        target: root.document
    }

    Connections {
        function onBegunWorkOffered(details: string): void {
            root.begunWork = details;
            begun.open();
        }

        target: root.recovery
    }

    FilePicker {
        id: opener

        onPicked: path => root.document.open(path)
    }

    FilePicker {
        id: saver

        onPicked: path => root.document.saveAs(path)
        onCancelled: root.document.cancelSaving()
    }

    OnDemand {
        id: unsaved

        QuestionSheet {
            objectName: "unsaved"
            title: qsTr("Save your changes?")
            question: qsTr("“%1” has changes that are not saved.").arg(root.document.name)
            safeAnswer: qsTr("Save")
            boldAnswer: qsTr("Don’t save")
            onChoseSafely: root.document.saveChanges()
            onChoseBoldly: root.document.discardChanges()
        }
    }

    OnDemand {
        id: begun

        QuestionSheet {
            objectName: "begunWork"
            title: qsTr("Go on with this work?")
            question: qsTr("Work on this was begun here:\n%1\n\nIf it is not yours, start afresh. It stays under Recover work, with any earlier work.").arg(root.begunWork)
            safeAnswer: qsTr("Go on")
            boldAnswer: qsTr("Start afresh")
            offersCancel: false
            onChoseSafely: root.recovery.goOn()
            onChoseBoldly: root.recovery.startAfresh()
        }
    }

    OnDemand {
        id: changed

        QuestionSheet {
            objectName: "fileChanged"
            title: qsTr("The file has changed")
            question: qsTr("Something else has changed “%1” since it was opened here.").arg(root.document.name) + " " + root.comparison
            safeAnswer: qsTr("Save a copy…")
            boldAnswer: qsTr("Replace it")
            onChoseSafely: saver.askToSave(root.document.pathOfACopy())
            onChoseBoldly: root.document.overwrite()
            onDeclined: root.document.cancelSaving()
        }
    }

    OnDemand {
        id: failed

        QuestionSheet {
            objectName: "saveFailed"
            title: qsTr("It is not saved")
            question: qsTr("%1. No file has been changed.").arg(root.failure)
            safeAnswer: qsTr("Save elsewhere…")
            boldAnswer: qsTr("Try again")
            onChoseSafely: saver.askToSave(root.document.pathElsewhere())
            onChoseBoldly: root.document.saveAgain()
            onDeclined: root.document.cancelSaving()
        }
    }
}
