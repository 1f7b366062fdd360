#pragma once

#include "app/platform/Host.h"
#include "app/text/NumberText.h"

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
    Q_PROPERTY(bool systemKeysOnRequest READ areSystemKeysOnRequest CONSTANT)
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

    [[nodiscard]] static bool areSystemKeysOnRequest() { return Host::hasKeyboardOnRequest(); }
    /// For this field; with none, it puts them away.
    Q_INVOKABLE static void requestSystemKeys(QQuickItem *field)
    {
        Host::requestKeyboard(field ? std::optional(qRound(field->mapToScene({}).y()))
                                    : std::nullopt);
    }

    [[nodiscard]] static QString decimalKey() { return decimalMark(); }

    /// Presses a key in whatever has the focus. `key` is a Qt::Key, or 0 to type `text`.
    Q_INVOKABLE void send(int key, const QString &text)
    {
        QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
        if (QQuickItem *field = window()->activeFocusItem())
            QCoreApplication::sendEvent(field, &press);
    }

    /// Gives the letter before the cursor its next accent, and after the last none.
    Q_INVOKABLE void turnAccent()
    {
        static const QString marks = QStringLiteral(
            u"\u0301\u0300\u0302\u0308\u0303\u0327\u030a\u030c\u0328\u0307\u0306\u0304\u030b");
        constexpr char16_t lastInFonts = 0x17f;
        const auto ask = [](Qt::InputMethodQuery query) {
            return QInputMethod::queryFocusObject(query, {});
        };
        const QString parts = ask(Qt::ImSurroundingText)
                                  .toString()
                                  .left(ask(Qt::ImCursorPosition).toInt())
                                  .right(1)
                                  .normalized(QString::NormalizationForm_D);
        if (parts.isEmpty() || !parts.front().isLetter())
            return;
        QString letter = parts.left(1);
        for (const QChar mark : marks.mid(parts.size() > 1 ? marks.indexOf(parts.back()) + 1 : 0)) {
            const QString joined = QString(letter + mark).normalized(QString::NormalizationForm_C);
            if (joined.size() == 1 && joined.front() <= lastInFonts) {
                letter = joined;
                break;
            }
        }
        send(Qt::Key_Backspace, {});
        send(0, letter);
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
