#pragma once

#include "app/scene/NumberText.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWindow>

namespace pendula {

/// What the on-screen keys need of the window: whether it is used by finger, and a way to type.
class TouchKeys : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    /// The last thing used was the touch screen, and not a mouse or a real keyboard.
    Q_PROPERTY(bool byFinger MEMBER m_byFinger NOTIFY byFingerChanged)

    Q_PROPERTY(bool systemHasKeys READ systemHasKeys NOTIFY systemKeysChanged)
    Q_PROPERTY(QString decimalKey READ decimalKey CONSTANT)

public:
    TouchKeys()
    {
        connect(QGuiApplication::inputMethod(), &QInputMethod::visibleChanged, this,
                &TouchKeys::systemKeysChanged);
        // On the window, the overlay's filter would come first and keep touches to itself.
        QCoreApplication::instance()->installEventFilter(this);
    }

    [[nodiscard]] static bool systemHasKeys()
    {
        return QGuiApplication::inputMethod()->isVisible();
    }

    [[nodiscard]] static QString decimalKey() { return decimalMark(); }

    /// Presses a key in whatever has the focus. `key` is a Qt::Key, or 0 to type `text`.
    Q_INVOKABLE void send(int key, const QString &text)
    {
        QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
        if (QQuickItem *field = window()->activeFocusItem())
            QCoreApplication::sendEvent(field, &press);
    }

signals:
    void byFingerChanged();
    void systemKeysChanged();

private:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if ((type == QEvent::TouchBegin || type == QEvent::MouseButtonPress
             || type == QEvent::KeyPress)
            && receiver == window())
            setProperty("byFinger", static_cast<QInputEvent *>(event)->deviceType()
                                        == QInputDevice::DeviceType::TouchScreen);
        return false;
    }

    bool m_byFinger = false;
};

} // namespace pendula
