pragma ComponentBehavior: Bound
import QtQuick
import Pendula.ViewModels
import Pendula.Views

// Headings, equations and prose, as AboutText.h reads them.
Column {
    id: root

    required property AboutViewModel about
    required property list<string> paragraphs

    spacing: 10

    Repeater {
        model: root.paragraphs

        Column {
            id: part

            required property int index
            required property string modelData
            readonly property string heading: root.about.heading(modelData)
            readonly property string equation: root.about.equation(modelData)

            width: root.width

            Heading {
                visible: text !== ""
                width: root.width
                topPadding: part.index > 0 ? 10 : 0
                text: part.heading
                color: Theme.accent
                font.pixelSize: Theme.textSize + 1
            }

            Repeater {
                model: part.equation === "" ? 0 : 1

                Equation {
                    width: root.width
                    source: part.equation
                }
            }

            Paragraph {
                visible: part.heading === "" && part.equation === ""
                words: root.about.html(part.modelData)
            }
        }
    }
}
