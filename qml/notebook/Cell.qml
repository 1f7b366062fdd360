import QtQuick
import Pendula.ViewModels
import Pendula.Views

// One cell of the table of trials, which itself has the keyboard's focus.
KeyButton {
    id: root

    property bool isHeading: false
    property bool isTyped: false
    property bool isCurrent: false
    property int alignment: Text.AlignRight

    focusPolicy: Qt.NoFocus
    horizontalPadding: 4

    contentItem: PlainText {
        text: root.text
        color: root.isHeading ? Theme.dimText : root.isTyped ? Theme.measures[1] : Theme.text
        font.pixelSize: root.isHeading ? Theme.smallTextSize : Theme.textSize - 1
        font.bold: root.isHeading && root.alignment === Text.AlignRight
        font.italic: root.isTyped
        horizontalAlignment: root.alignment
        wrapMode: root.isHeading ? Text.Wrap : Text.NoWrap
        maximumLineCount: 2
        elide: root.isHeading ? Text.ElideRight : Text.ElideNone
        // A number that is cut short is another number.
        fontSizeMode: root.isHeading ? Text.FixedSize : Text.HorizontalFit
        minimumPixelSize: 8
    }

    FocusRing {
        visible: root.isCurrent
    }
}
