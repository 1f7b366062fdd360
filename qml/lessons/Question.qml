pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

// A choice, or a field for a number.
Column {
    id: root

    required property LessonViewModel lesson
    required property int textSize

    signal answered

    function answer(reply: string): void {
        root.lesson.answer(reply);
        root.answered();
    }

    // Takes a key that was typed with the focus elsewhere.
    function begin(key: string): void {
        if (!root.visible)
            return;
        if (root.lesson.options.length === 0) {
            field.forceActiveFocus();
            field.text = key;
        } else if (Number(key) >= 1 && Number(key) <= root.lesson.options.length) {
            root.answer(key);
        }
    }

    Layout.fillWidth: true
    visible: lesson.ask !== ""
    spacing: 4

    Connections {
        function onStepChanged(): void {
            field.text = Qt.binding(() => root.lesson.reply);
        }

        target: root.lesson
    }
    Prose {
        width: root.width
        words: root.lesson.ask
        font.pixelSize: root.textSize
        font.bold: true
    }
    Repeater {
        model: root.lesson.options

        OptionButton {
            required property int index
            required property string modelData

            objectName: "option" + (index + 1)
            width: root.width
            text: modelData
            font.pixelSize: root.textSize
            selected: root.lesson.reply === String(index + 1)
            role: Accessible.RadioButton
            onClicked: root.answer(String(index + 1))
        }
    }
    RowLayout {
        visible: root.lesson.options.length === 0
        width: root.width

        Field {
            id: field

            objectName: "answer"
            Layout.fillWidth: true
            text: root.lesson.reply
            typedOver: true
            horizontalAlignment: Text.AlignRight
            inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoPredictiveText
            Accessible.name: root.lesson.ask
            onAccepted: {
                root.answer(text);
                focus = false;
            }
        }
        PlainText {
            text: root.lesson.unit
        }
        ActionButton {
            text: qsTr("Check")
            framed: true
            onClicked: root.answer(field.text)
        }
    }
}
