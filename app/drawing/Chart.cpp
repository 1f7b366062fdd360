#include "app/drawing/Chart.h"

namespace pendula {
namespace {

constexpr QRectF unitSquare(0, 0, 1, 1);

/// A place on a lane's axis, as a share of the whole plot's height from its bottom.
double shareOfPlot(const Chart &chart, int lane, double place)
{
    const QRectF area = chart.laneArea(unitSquare, lane);
    return 1 - area.bottom() + area.height() * chart.lane(lane).shareOf(place);
}

/// A lane has room for few labels.
bool isLabelledInLane(const Axis &axis, const Axis::Tick &tick)
{
    return tick == axis.ticks.front() || tick == axis.ticks.back()
           || (tick.place == 0 && !axis.log);
}

} // namespace

LineStyle lineStyle(int style)
{
    constexpr std::array<LineStyle, 8> styles{
        {{1, 0}, {1, 7}, {0.7, 3}, {0.45, 0}, {1.7, 5}, {0.45, 10}, {1.9, 0}, {1.7, 10}}};
    return styles[style % styles.size()];
}

int Chart::styleOf(int shade) const
{
    std::vector<KeyEntry> entries = key;
    if (const auto present = std::ranges::find(entries, -1, &KeyEntry::shade);
        present != entries.end())
        std::rotate(entries.begin(), present, present + 1);
    const auto entry = std::ranges::find(entries, shade, &KeyEntry::shade);
    return entry == entries.end() ? 0 : static_cast<int>(entry - entries.begin());
}

void Chart::fitLanes(double height, double titleHeight)
{
    if (!lowerLanes.empty())
        laneGap = std::min(titleHeight / std::max(height, 1.0), 0.7 / laneCount());
}

QRectF Chart::laneArea(const QRectF &area, int lane) const
{
    const double height = area.height() / std::max(1, laneCount());
    const double gap = laneGap * area.height();
    return {area.left(), area.top() + lane * height + gap, area.width(), height - gap};
}

Axis Chart::upAxis() const
{
    Axis all;
    for (int index = laneCount() - 1; index >= 0; --index) {
        for (const Axis::Tick &tick : lane(index).ticks) {
            if (isLabelledInLane(lane(index), tick))
                all.ticks.push_back({shareOfPlot(*this, index, tick.place), tick.label});
        }
    }
    return lowerLanes.empty() ? y : all;
}

std::vector<double> Chart::minorUpPlaces() const
{
    std::vector<double> places;
    for (int index = 0; index < laneCount(); ++index) {
        for (const Axis::Tick &tick : lane(index).ticks) {
            if (!isLabelledInLane(lane(index), tick))
                places.push_back(shareOfPlot(*this, index, tick.place));
        }
    }
    return lowerLanes.empty() ? y.minorPlaces() : places;
}

Curve Chart::placed(Curve curve, const QRectF &area, int index) const
{
    const ChartSeries drawn = series.empty() ? ChartSeries{} : series[index];
    const Axis &up = lane(drawn.lane);
    const QRectF part = laneArea(area, drawn.lane);
    curve.x = xQuantity;
    curve.y = drawn.quantity;
    curve.centre = {x.centre(), up.centre()};
    curve.logX = x.log;
    curve.logY = up.log;
    curve.bounds = part;
    curve.toCanvas = QTransform::fromTranslate(part.left(), part.bottom())
                         .scale(part.width() / (x.max - x.min), -part.height() / (up.max - up.min))
                         .translate(-x.min, -up.min);
    if (!hasCurve()) {
        curve.pens = {};
    } else if (curve.x->ofPair || curve.y->ofPair) {
        curve.pens = {curve.pens[curve.pens[pendulumA].width > 0 ? pendulumA : pendulumB]};
    }
    if (hasCurve() && isAgainstTime()) {
        curve.life = History::keptSeconds;
        curve.timeSpan = {std::max(0.0, x.valueAt(x.min)), std::max(0.0, x.valueAt(x.max))};
    }
    return curve;
}

Curve Chart::curveOf(int index, const Scene &scene, const Palette &palette, double width,
                     const QRectF &area) const
{
    Curve curve = plainCurve(scene, palette, width);
    if (coloursQuantities) {
        curve.pens = {};
        curve.pens[scene.leader()] = {palette.shade(series[index].shade).rgb(), width};
    }
    return placed(curve, area, index);
}

Chart shownChart(const Scene &scene, Chart chart)
{
    // Without its ticks, an axis of length says nothing.
    const auto isSafe = [&](const Axis &axis) {
        return axis.ticks.empty() || mayShow(scene, axis.unit);
    };
    if (isSafe(chart.x) && isSafe(chart.y) && std::ranges::all_of(chart.lowerLanes, isSafe)
        && (!chart.legend || isSafe(chart.legend->scale)))
        return chart;
    return {.title = chart.title, .message = withheldText()};
}

void addMarks(const std::vector<ChartMark> &marks, Extent &across, Extent &up)
{
    for (const ChartMark &mark : marks) {
        for (const QPointF point : mark.points) {
            across.add(point.x());
            up.add(point.y());
        }
    }
}

} // namespace pendula
