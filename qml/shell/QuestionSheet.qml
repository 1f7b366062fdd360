import QtQuick
import QtQuick.Layouts
import Pendula.Views

// A question with a safe answer, a bold one, and Cancel, which is also what closing it means.
Sheet {
    id: root

    required property string question
    required property string safeAnswer
    required property string boldAnswer
    property bool offersCancel: true
    property bool answered: false

    signal choseSafely
    signal choseBoldly
    signal declined

    function closeWithAnswer(): void {
        root.answered = true;
        root.close();
    }

    preferredWidth: 520
    firstFocus: safe
    onAboutToShow: answered = false
    onClosed: {
        if (!answered)
            declined();
    }

    // Not in layouts, which Qt 6.4 leaves as they were if the text size changes while they are hidden.
    Column {
        id: column

        Layout.fillWidth: true
        Layout.margins: 8
        spacing: 20

        Prose {
            width: column.width
            leftPadding: 8
            rightPadding: 8
            words: root.question
        }

        Flow {
            width: column.width
            layoutDirection: Qt.RightToLeft
            spacing: 8

            ActionButton {
                id: safe

                width: Math.max(90, implicitWidth)
                text: root.safeAnswer
                primary: true
                onClicked: {
                    root.closeWithAnswer();
                    root.choseSafely();
                }
            }

            ActionButton {
                visible: root.offersCancel
                text: qsTr("Cancel")
                framed: true
                onClicked: root.close()
            }

            ActionButton {
                text: root.boldAnswer
                framed: true
                onClicked: {
                    root.closeWithAnswer();
                    root.choseBoldly();
                }
            }
        }
    }
}
