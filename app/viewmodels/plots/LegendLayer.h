#pragma once

#include "app/drawing/ChartPainter.h"
#include "app/viewmodels/plots/ChartLayer.h"

namespace pendula {

/// What a chart's colours stand for.
class LegendLayer : public pendula::ChartLayer
{
    Q_OBJECT
    QML_ELEMENT

public:
    LegendLayer() : ChartLayer(&ChartViewModel::legendChanged) {}

private:
    void draw(Sketch &sketch, const QRectF &area, const Chart &chart) const override
    {
        if (chart.legend)
            paintColorLegend(sketch, area, *chart.legend);
    }
};

} // namespace pendula
