#pragma once

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// A label that floats on the stage, in px.
class TagViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from OverlaysViewModel")
    Q_PROPERTY(QPointF centre MEMBER m_centre NOTIFY moved)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY relabelled)

public:
    using QObject::QObject;

    /// An empty text hides it. Unless `relabel`, it keeps the text that it shows.
    void place(const QString &text, QPointF centre, bool relabel)
    {
        if (std::exchange(m_centre, centre) != centre)
            emit moved();
        if ((relabel || text.isEmpty() || m_text.isEmpty()) && std::exchange(m_text, text) != text)
            emit relabelled();
    }

signals:
    void moved();
    void relabelled();

private:
    QPointF m_centre;
    QString m_text;
};

} // namespace pendula
