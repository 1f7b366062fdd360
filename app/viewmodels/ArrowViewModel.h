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
    Q_PROPERTY(QPointF labelCentre MEMBER m_labelCentre NOTIFY moved)
    Q_PROPERTY(QString label READ label NOTIFY relabelled)

public:
    using QObject::QObject;

    [[nodiscard]] QPointF tail() const { return m_line.p1(); }
    [[nodiscard]] double length() const { return m_line.length(); }
    /// Degrees clockwise from the right.
    [[nodiscard]] double direction() const { return -m_line.angle(); }
    /// Empty while the arrow is not shown.
    [[nodiscard]] QString label() const { return m_label; }

    void place(const QLineF &line, QPointF labelCentre)
    {
        m_line = line;
        m_labelCentre = labelCentre;
        emit moved();
    }
    void setLabel(const QString &label)
    {
        if (std::exchange(m_label, label) != label)
            emit relabelled();
    }

signals:
    void moved();
    void relabelled();

private:
    QLineF m_line;
    QPointF m_labelCentre;
    QString m_label;
};

} // namespace pendula
