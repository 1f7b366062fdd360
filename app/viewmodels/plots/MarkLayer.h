#pragma once

#include "app/drawing/ChartPainter.h"
#include "app/viewmodels/plots/ChartLayer.h"

namespace pendula {

/// A chart's raster and marks, over its plot area.
class MarkLayer : public pendula::ChartLayer
{
    Q_OBJECT
    QML_ELEMENT

public:
    MarkLayer() : ChartLayer(&ChartViewModel::marksChanged) {}

private:
    void draw(Sketch &sketch, const QRectF &area, const Chart &chart) const override
    {
        paintRaster(sketch.painter, area, chart);
        sketch.marks(area, chart);
    }
};

} // namespace pendula
