#include "app/figure/Chart.h"

namespace pendula {
namespace {

constexpr QRectF unitSquare(0, 0, 1, 1);

/// A place on a lane's axis, as a share of the whole plot's height from its bottom.
double shareOfPlot(const Chart &chart, int lane, double place)
{
    const QRectF area = chart.laneArea(unitSquare, lane);
    return 1 - area.bottom() + area.height() * chart.lanes[lane].shareOf(place);
}

/// A lane has room for few labels.
bool isLabelledInLane(const Axis &axis, const Axis::Tick &tick)
{
    return tick == axis.ticks.front() || tick == axis.ticks.back()
           || (tick.place == 0 && !axis.log);
}

} // namespace

void Chart::fitLanes(double height, double titleHeight)
{
    if (!lanes.empty())
        laneGap = std::min(titleHeight / std::max(height, 1.0), 0.7 / double(lanes.size()));
}

QRectF Chart::laneArea(const QRectF &area, int lane) const
{
    const double height = area.height() / std::max(1.0, double(lanes.size()));
    const double gap = laneGap * area.height();
    return {area.left(), area.top() + lane * height + gap, area.width(), height - gap};
}

Axis Chart::upAxis() const
{
    Axis all;
    for (auto lane = static_cast<int>(lanes.size()) - 1; lane >= 0; --lane) {
        for (const Axis::Tick &tick : lanes[lane].ticks) {
            if (isLabelledInLane(lanes[lane], tick))
                all.ticks.push_back({shareOfPlot(*this, lane, tick.place), tick.label});
        }
    }
    return lanes.empty() ? y : all;
}

std::vector<double> Chart::minorUpPlaces() const
{
    std::vector<double> places;
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        for (const Axis::Tick &tick : lanes[lane].ticks) {
            if (!isLabelledInLane(lanes[lane], tick))
                places.push_back(shareOfPlot(*this, lane, tick.place));
        }
    }
    return lanes.empty() ? y.minorPlaces() : places;
}

Curve Chart::placed(Curve curve, const QRectF &area, int index) const
{
    const int lane = series.empty() ? 0 : series[index].lane;
    const Axis &up = lane == 0 ? y : lanes[lane];
    const QRectF part = laneArea(area, lane);
    curve.x = xQuantity;
    curve.y = series.empty() ? yQuantity : series[index].quantity;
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
    if (isSafe(chart.x) && isSafe(chart.y) && std::ranges::all_of(chart.lanes, isSafe)
        && (!chart.legend || isSafe(chart.legend->scale)))
        return chart;
    return {.title = chart.title, .message = withheldText()};
}

} // namespace pendula
