import QtQuick
import QtQuick.Controls.Basic

// Something that a button, a menu or a key can ask for.
Action {
    // The first is the one that menus and the help show.
    property list<string> keys
    // Only stepping and nudging go on while a key is held.
    property bool repeats: false
    // What the help says that it does; empty to leave it out.
    property string help: text
    // How the help names its keys.
    property string keysText: keys.length > 0 ? keys[0] : ""
}
