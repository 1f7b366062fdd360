#pragma once

#include <QAccessible>
#include <QQuickItem>
#include <QQuickWindow>

namespace pendula {

/// What a screen reader is told of one thing in the window.
struct Told {
    QAccessible::Role role;
    QString name;
    QString value;
    QQuickItem *item;
};

inline void gatherTold(QAccessibleInterface &thing, QList<Told> &told)
{
    if (thing.state().invisible)
        return;
    if (thing.role() == QAccessible::Dialog || thing.role() == QAccessible::PopupMenu)
        told.clear(); // It comes after all that it covers.
    const auto plain = [&](QAccessible::Text text) {
        return thing.text(text).replace(QChar::Nbsp, u' ').remove(QChar(0x2060));
    };
    if (auto *item = qobject_cast<QQuickItem *>(thing.object()); item && item->isEnabled())
        told << Told{thing.role(), plain(QAccessible::Name), plain(QAccessible::Value), item};
    for (int index = 0; index < thing.childCount(); ++index) {
        if (QAccessibleInterface *child = thing.child(index))
            gatherTold(*child, told);
    }
}

/// All that is enabled, and not under a dialog or a menu.
inline QList<Told> toldOf(QQuickWindow &window)
{
    QList<Told> told;
    gatherTold(*QAccessible::queryAccessibleInterface(&window), told);
    return told;
}

} // namespace pendula
