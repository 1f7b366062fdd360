#pragma once

#include <QLineF>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// One arrow on a bob, in px.
class ArrowViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from OverlaysViewModel")
    Q_PROPERTY(QPointF tail READ tail NOTIFY moved)
    Q_PROPERTY(double length READ length NOTIFY moved)
    Q_PROPERTY(double direction READ direction NOTIFY moved)

public:
    using QObject::QObject;

    [[nodiscard]] QPointF tail() const { return m_line.p1(); }
    [[nodiscard]] double length() const { return m_line.length(); }
    /// Degrees clockwise from the right.
    [[nodiscard]] double direction() const { return -m_line.angle(); }

    void place(const QLineF &line)
    {
        if (std::exchange(m_line, line) != line)
            emit moved();
    }

signals:
    void moved();

private:
    QLineF m_line;
};

} // namespace pendula
