#pragma once

#include <QCoreApplication>
#include <QKeyEvent>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// Tells whether the latest key press is the repeat of a key that is held. X11 sends a repeat as a
/// release and a press with one time, and on a busy machine Qt takes them for a new press.
class HeldKey : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    HeldKey() { QCoreApplication::instance()->installEventFilter(this); }

    Q_INVOKABLE bool isRepeat() const { return m_isRepeat; }

private:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (!receiver->isWindowType()
            || (type != QEvent::KeyPress && type != QEvent::KeyRelease
                && type != QEvent::ShortcutOverride))
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        const Stroke stroke{key->nativeScanCode(), key->timestamp()};
        // A key with no scan code has no true time either.
        if (type == QEvent::KeyRelease)
            m_released = stroke;
        else
            m_isRepeat = stroke.first != 0 && stroke == m_released;
        return false;
    }

    using Stroke = std::pair<quint32, quint64>; ///< The scan code, and the time in ms

    Stroke m_released;
    bool m_isRepeat = false;
};

} // namespace pendula
