#pragma once

#include "app/drawing/ChartPainter.h"
#include "app/viewmodels/marking/ClassViewModel.h"

#include <QQuickPaintedItem>

namespace pendula {

/// Draws the class's graph or its histogram, as its report has them.
class ClassChart : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::ClassViewModel *results MEMBER m_results NOTIFY changed REQUIRED)
    Q_PROPERTY(bool isHistogram MEMBER m_isHistogram NOTIFY changed)

public:
    void paint(QPainter *painter) override
    {
        // It is read from the back of the room, so its text grows with it.
        const double scale = std::clamp(std::min(width() / 480, height() / 320), 1.0, 2.0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->scale(scale, scale);
        Sketch sketch(*painter, m_results->preferences().palette());
        sketch.ground = sketch.palette.panel;
        sketch.isPaper = false;
        paintChart(sketch, {QPointF(), size() / scale}, m_results->chart(m_isHistogram));
    }

signals:
    void changed();

private:
    void componentComplete() override
    {
        QQuickPaintedItem::componentComplete();
        connect(m_results, &ClassViewModel::changed, this, [this] { update(); });
        connect(&m_results->preferences(), &Preferences::changed, this, [this] { update(); });
    }

    ClassViewModel *m_results = nullptr;
    bool m_isHistogram = false;
};

} // namespace pendula
