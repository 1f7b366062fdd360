import QtQuick
import Pendula.Views

// Is filled by its content, which is made when it is first seen.
Item {
    id: root

    default property alias content: lazy.delegate

    readonly property Lazy maker: Lazy {
        id: lazy

        parent: root
        wanted: root.visible
        onItemAdded: (index, item) => {
            item.width = Qt.binding(() => root.width);
            item.height = Qt.binding(() => root.height);
        }
    }
}
