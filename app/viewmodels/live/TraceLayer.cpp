#include "app/viewmodels/live/TraceLayer.h"

#include "core/fit/MeasuredSeries.h"

#include <QPainter>

namespace pendula {

void TraceLayer::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    setOpaquePainting(true);
    for (const auto change : {&LiveViewModel::moved, &LiveViewModel::changed})
        connect(m_live, change, this, [this] { update(); });
}

void TraceLayer::paint(QPainter *painter)
{
    constexpr double shortestSpan = 15; // s
    constexpr double longestGap = 0.3;  // s between two readings that are joined
    const Palette &palette = m_live->preferences().palette();
    const std::deque<LiveReading> &all = m_live->lab().take().readings();
    const std::optional<Timing> &timing = m_live->lab().timing();
    painter->fillRect(boundingRect(), palette.field);
    if (all.size() < 2)
        return;

    // A phone is looked at only afterwards, so it shows all that it has.
    const double start = std::max(
        all.front().time, m_live->isCamera() ? all.back().time - shortestSpan : all.front().time);
    const double span = std::max(shortestSpan, all.back().time - start);
    const auto first = std::ranges::lower_bound(all, start, {}, &LiveReading::time) - all.begin();
    const auto stride = 1 + (std::ssize(all) - first) / 2000;
    std::vector<double> times;
    std::array<std::vector<double>, 3> axes;
    for (auto row = first; row < std::ssize(all); row += stride) {
        times.push_back(all[row].time);
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
            axes[axis].push_back(all[row].values[axis]);
    }
    // By quantiles, so that the handling does not decide the axis or its scale.
    const auto spreadOf = [](const std::vector<double> &values) {
        return quantileOf(values, 0.85) - quantileOf(values, 0.15);
    };
    const std::vector<double> &values = *std::ranges::max_element(axes, {}, spreadOf);
    const double middle = (quantileOf(values, 0.85) + quantileOf(values, 0.15)) / 2;
    const double scale =
        height() / std::max(m_live->isCamera() ? 10.0 : 0.1, 1.9 * spreadOf(values));

    std::array<QList<QLineF>, 2> lines; // The second are those that were timed.
    const auto pointOf = [&](std::size_t row) {
        return QPointF(
            (times[row] - start) / span * width(),
            std::clamp(height() / 2 - scale * (values[row] - middle), 1.0, height() - 2));
    };
    for (std::size_t row = 1; row < times.size(); ++row) {
        const bool isTimed = timing && times[row] >= timing->from && times[row] <= timing->to;
        if (times[row] - times[row - 1] < longestGap)
            lines[isTimed ? 1 : 0] << QLineF(pointOf(row - 1), pointOf(row));
    }
    // Hairlines are many times faster than a wide pen, so it draws two side by side.
    painter->setRenderHint(QPainter::Antialiasing);
    for (int pass = 0; pass < 2; ++pass, painter->translate(0.7, 0.7)) {
        painter->setPen(QPen(palette.dimText, 0));
        painter->drawLines(lines[0]);
        painter->setPen(QPen(palette.a, 0));
        painter->drawLines(lines[1]);
    }
}

} // namespace pendula
