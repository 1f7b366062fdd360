import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A chaos tool's result, large enough for the back row.
Card {
    id: root

    required property string answer
    property bool compact: false

    objectName: "chaosAnswer"
    height: Math.ceil(1.37 * digits.font.pixelSize) + (compact ? 10 : 14)
    color: Theme.field
    border.color: Theme.accent

    Digits {
        id: digits

        x: 10
        width: root.width - 2 * x
        height: root.height
        text: root.answer
        font.pixelSize: (root.compact ? 22 : 30 * Theme.textScale) * Theme.emphasis
        horizontalAlignment: Text.AlignHCenter
    }
}
