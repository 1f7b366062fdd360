#pragma once

#include "app/drawing/Sketch.h"

namespace pendula {

inline constexpr double colorLegendHeight = 50; ///< In a sketch's px.

/// As much of a chart's raster as its axes show, in its plot area.
void paintRaster(QPainter &painter, const QRectF &area, const Chart &chart);

/// In a strip of colorLegendHeight.
void paintColorLegend(Sketch &sketch, const QRectF &strip, const ColorLegend &legend);

/// Where paintChart puts the raster.
[[nodiscard]] QRectF rasterArea(QRectF frame, const Chart &chart);

/// All of a chart but its curve and summary. Its legend takes the bottom or the right of
/// `frame`, and a square chart is centred in the rest.
void paintChart(Sketch &sketch, QRectF frame, const Chart &chart);

} // namespace pendula
