#pragma once

#include "app/drawing/Math.h"

#include <QPainter>
#include <QQuickPaintedItem>

namespace pendula {

/// A formula, as parseMath reads it, in the middle of its width. It shrinks if it must.
class MathView : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER m_source NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(double letterSize MEMBER m_letterSize NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)

public:
    [[nodiscard]] QString spoken() const { return spokenMath(parseMath(m_source)); }

    void paint(QPainter *painter) override
    {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(width() / 2, margin);
        painter->scale(shrink(), shrink());
        painter->fillPath(m_box.outline.translated(-m_box.width / 2, m_box.ascent), m_color);
    }

signals:
    void changed();

private:
    static constexpr double margin = 3; ///< px

    void componentComplete() override
    {
        QQuickPaintedItem::componentComplete();
        connect(this, &MathView::changed, this, &MathView::layOut);
        connect(this, &QQuickItem::widthChanged, this, &MathView::layOut);
        layOut();
    }

    void layOut()
    {
        if (width() <= 2 * margin)
            return;
        m_box = typeset(parseMath(m_source), m_letterSize, width() - 2 * margin);
        setImplicitHeight(std::ceil((m_box.ascent + m_box.descent) * shrink() + 2 * margin));
        update();
    }

    [[nodiscard]] double shrink() const
    {
        return std::min(1.0, (width() - 2 * margin) / m_box.width);
    }

    QString m_source;
    QColor m_color;
    double m_letterSize = 20; ///< px
    MathBox m_box;
};

} // namespace pendula
