pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// One line of the table of trials.
Row {
    id: root

    required property string number
    required property list<string> texts
    required property real cellWidth
    property bool isHeader: false

    PlainText {
        width: 2.8 * Theme.smallTextSize
        height: root.height
        leftPadding: 2
        text: root.number
        color: Theme.dimText
        font.pixelSize: Theme.smallTextSize
    }
    Repeater {
        model: root.texts.length

        PlainText {
            required property int index

            width: root.cellWidth
            height: root.height
            leftPadding: 4
            text: index < root.texts.length ? root.texts[index] : ""
            color: root.isHeader ? Theme.dimText : Theme.text
            font.pixelSize: root.isHeader ? Theme.smallTextSize : Theme.textSize - 1
            font.bold: root.isHeader
            horizontalAlignment: Text.AlignRight
            wrapMode: root.isHeader ? Text.Wrap : Text.NoWrap
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
}
