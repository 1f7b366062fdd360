#pragma once

#include <QImage>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// One card of the gallery.
class CardViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from GalleryViewModel")
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString group MEMBER group CONSTANT)
    Q_PROPERTY(bool isLesson MEMBER isLesson CONSTANT)
    Q_PROPERTY(QVariant picture READ picture NOTIFY drawn)

public:
    using QObject::QObject;

    /// It is a QImage, which is null until it has been drawn.
    [[nodiscard]] QVariant picture() const { return m_picture; }
    void setPicture(const QImage &picture)
    {
        m_picture = picture;
        emit drawn();
    }

    QString name;
    QString title;
    QString summary;
    QString group;
    QString text; ///< A search looks through this too.
    bool isLesson = false;

signals:
    void drawn();

private:
    QImage m_picture;
};

} // namespace pendula
