import QtQuick
import Pendula.ViewModels
import Pendula.Views

// A tap, a drag or the arrow keys move the cursor, and Enter taps it. Once it is zoomed in, a drag pans.
PanZoomArea {
    id: root

    required property ChartViewModel plot

    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: plot.title
    Accessible.description: plot.description
    onZoomed: (factor, about) => root.plot.zoom(factor, about)
    onPanned: by => root.plot.pan(by)
    onTapped: at => root.plot.pick(at)
    onDraggedTo: at => {
        if (!root.plot.zoomed)
            root.plot.sweep(at);
    }
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Minus, Qt.Key_F, Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down].includes(event.key)
    Keys.onPressed: event => {
        const right = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
        const up = (event.key === Qt.Key_Up) - (event.key === Qt.Key_Down);
        const far = event.modifiers & Qt.ShiftModifier ? 10 : 1;
        const centre = root.plot.showsA ? root.plot.presentA : Qt.point(root.width / 2, root.height / 2);
        event.accepted = true;
        if ((right || up) && event.modifiers & Qt.ControlModifier)
            root.plot.pan(Qt.point(-30 * right, 30 * up));
        else if (right || up)
            root.plot.nudge(far * right, far * up);
        else if ([Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Minus].includes(event.key))
            root.plot.zoom(event.key === Qt.Key_Minus ? 0.5 : 2, centre);
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            root.plot.pick(centre);
        else if (event.key === Qt.Key_F)
            root.plot.fit();
        else
            event.accepted = false;
    }

    FocusRing {
        visible: root.activeFocus
        radius: 0
    }
}
