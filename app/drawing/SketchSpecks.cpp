// How a Sketch draws very many points.

#include "app/drawing/Sketch.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace pendula {

double Sketch::speckSide() const
{
    // Whole pixels are many times faster, and all specks then come out the same size.
    const double scale = painter.deviceTransform().m11();
    return std::max(1.0, std::round(stroke(1.3) * scale)) / scale;
}

void Sketch::specks(const QPolygonF &centres, const QColor &color)
{
    const double side = speckSide();
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF centre : centres) {
        const QRectF speck(centre - QPointF(side, side) / 2, QSizeF(side, side));
        if (isRaster)
            painter.fillRect(speck, color);
        else
            path.addRect(speck);
    }
    painter.fillPath(path, color);
    painter.restore();
}

void Sketch::haze(const QPolygonF &centres, const QColor &color)
{
    constexpr int levels = 8;
    constexpr double faintest = 0.3;
    constexpr double shareBelowFull = 0.95; // A few crowded places must not fade all the rest.
    if (centres.isEmpty())
        return;
    const double side = speckSide();
    const QRectF box = centres.boundingRect();
    const QPointF origin(std::floor(box.left() / side), std::floor(box.top() / side));
    const auto columns = static_cast<int>(box.right() / side - origin.x()) + 1;
    std::vector<int> counts(static_cast<std::size_t>(columns)
                            * (static_cast<int>(box.bottom() / side - origin.y()) + 1));
    for (const QPointF centre : centres) {
        const QPointF cell = centre / side - origin;
        ++counts[static_cast<std::size_t>(cell.y()) * columns + static_cast<std::size_t>(cell.x())];
    }

    std::vector<int> taken = counts;
    std::erase(taken, 0);
    const auto full = taken.begin() + static_cast<qsizetype>(shareBelowFull * double(taken.size()));
    std::ranges::nth_element(taken, full);
    std::array<QPolygonF, levels> cells;
    for (int cell = 0; cell < std::ssize(counts); ++cell) {
        const auto [row, column] = std::div(cell, columns);
        if (counts[cell] > 0)
            cells[(std::min(counts[cell], *full) * levels - 1) / *full]
                << (origin + QPointF(column + 0.5, row + 0.5)) * side;
    }
    for (int level = 0; level < levels; ++level) {
        QColor faded = color;
        faded.setAlphaF(static_cast<float>(std::lerp(faintest, 1.0, level / (levels - 1.0))));
        specks(cells[level], faded);
    }
}

} // namespace pendula
