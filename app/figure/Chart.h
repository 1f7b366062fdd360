#pragma once

#include "app/figure/Axis.h"
#include "app/figure/ColorLegend.h"
#include "app/figure/Curve.h"
#include "app/scene/Hiding.h"

#include <QImage>

namespace pendula {

/// Something drawn on a chart that does not move with the run.
struct Mark {
    enum class Style { Data, Dots, Specks, Kept, Theory, Fit };

    Style style;
    QPolygonF points; ///< SI. A NaN point breaks a line.
    QString label;
    int shade = 0; ///< Tells one set of specks from the next.

    bool operator==(const Mark &) const = default;
};

/// A picture under a chart's marks.
struct Raster {
    QImage image;
    QRectF extent; ///< In places on the axes. The image's top row has the largest y.
};

/// A graph as it is to be drawn, on the screen or in an export.
struct Chart {
    QString title;
    Axis x;
    Axis y;
    const Quantity *xQuantity = nullptr; ///< Both are set if the run is drawn as a curve.
    const Quantity *yQuantity = nullptr;
    std::vector<Mark> marks;
    QString summary; ///< A fit's result, or why there is none.
    QString message; ///< If set, there is nothing to draw, and this says why.
    Raster raster;
    std::optional<ColorLegend> legend;
    bool square = false;    ///< Its plot area should be as wide as it is high.
    QStringList unusedKeys; ///< Parameters that play no part in it, as parameterLine() takes them.

    [[nodiscard]] bool hasCurve() const { return xQuantity && message.isEmpty(); }
    [[nodiscard]] bool isAgainstTime() const { return hasCurve() && xQuantity->unit == Unit::Time; }

    /// `curve`, made to draw this chart in `area`.
    [[nodiscard]] Curve placed(Curve curve, const QRectF &area) const
    {
        curve.x = xQuantity;
        curve.y = yQuantity;
        curve.logX = x.log;
        curve.logY = y.log;
        curve.bounds = area;
        curve.toCanvas =
            QTransform::fromTranslate(area.left(), area.bottom())
                .scale(area.width() / (x.max - x.min), -area.height() / (y.max - y.min))
                .translate(-x.min, -y.min);
        if (!hasCurve()) {
            curve.pens = {};
        } else if (xQuantity->ofPair || yQuantity->ofPair) {
            curve.pens = {curve.pens[curve.pens[pendulumA].width > 0 ? pendulumA : pendulumB]};
        }
        if (isAgainstTime()) {
            curve.life = History::keptSeconds;
            curve.timeSpan = {std::max(0.0, x.valueAt(x.min)), std::max(0.0, x.valueAt(x.max))};
        }
        return curve;
    }
};

/// `chart`, or only its title if an axis would give away a value that `scene` hides. Every chart of
/// the run passes through here on its way to the screen or a page.
[[nodiscard]] inline Chart shownChart(const Scene &scene, Chart chart)
{
    // Without its ticks, an axis of length says nothing.
    const auto isSafe = [&](const Axis &axis) {
        return axis.ticks.empty() || mayShow(scene, axis.unit);
    };
    if (isSafe(chart.x) && isSafe(chart.y) && (!chart.legend || isSafe(chart.legend->scale)))
        return chart;
    return {.title = chart.title, .message = withheldText()};
}

} // namespace pendula
