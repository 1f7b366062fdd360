import QtQuick
import Pendula.Views

// It takes no focus, since the field must keep that.
ActionButton {
    padding: 2
    framed: !primary
    focusPolicy: Qt.NoFocus
}
