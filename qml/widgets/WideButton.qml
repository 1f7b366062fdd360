import QtQuick
import QtQuick.Layouts
import Pendula.Views

// A framed button that shares the width of its layout evenly with its neighbours.
ActionButton {
    Layout.fillWidth: true
    Layout.preferredWidth: 100
    padding: 6
    framed: !primary
}
