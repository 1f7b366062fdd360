import QtQuick

// Makes its content when that is first wanted. It is a Repeater, since a Loader cannot load a bound
// component in Qt 6.4; so it must not lie straight in a layout.
Repeater {
    required property bool wanted
    property bool made: false

    model: made ? 1 : 0
    onWantedChanged: made = made || wanted
    Component.onCompleted: made = made || wanted
}
