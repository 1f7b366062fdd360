// A static Qt links only the modules that are imported in this folder.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates
import QtQuick.Window

QtObject {
}
