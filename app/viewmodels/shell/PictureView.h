#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>

namespace pendula {

/// Shows a QImage as large as fits, over a chequerboard where it is transparent.
class PictureView : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant picture MEMBER m_picture NOTIFY pictureChanged)

public:
    PictureView()
    {
        connect(this, &PictureView::pictureChanged, this, [this] { update(); });
    }

    void paint(QPainter *painter) override
    {
        const auto picture = m_picture.value<QImage>();
        if (picture.isNull())
            return;
        QRectF area({}, QSizeF(picture.size()).scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(boundingRect().center());

        QImage squares(2, 2, QImage::Format_RGB32);
        squares.fill(Qt::white);
        squares.setPixel(0, 0, 0xffdddddd);
        squares.setPixel(1, 1, 0xffdddddd);
        painter->fillRect(area.toRect(), squares.scaled(20, 20));
        const QSize pixels = (area.size() * painter->deviceTransform().m11()).toSize();
        painter->drawImage(area.toRect(),
                           picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

signals:
    void pictureChanged();

private:
    QVariant m_picture;
};

} // namespace pendula
