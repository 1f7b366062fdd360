#include "app/figure/Graph.h"

#include "app/figure/DataCharts.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

double plotted(const Quantity &quantity, const Moment &moment)
{
    return quantity.wraps() ? wrapAngle(quantity.value(moment)) : quantity.value(moment);
}

QString titleOf(const Quantity &x, const Quantity &y, int links)
{
    if (x.stem == "theta" && y.stem == "omega" && x.link == y.link)
        return x.link == links - 1 ? Text::tr("Phase space, tip")
                                   : Text::tr("Phase space, rod %1").arg(x.link + 1);
    if (x.unit == Unit::Time)
        return y.ofPair ? y.label : Text::tr("%1 against time").arg(y.symbol);
    return Text::tr("%1 against %2").arg(y.symbol, x.symbol);
}

Mark separatrix(const Chain &chain)
{
    Mark mark{Mark::Style::Theory, {}, Text::tr("separatrix")};
    for (const int side : {1, -1}) {
        for (int degrees = -180; degrees <= 180; degrees += 2) {
            const double angle = side * fromDegrees(degrees);
            mark.points << QPointF(angle,
                                   side * separatrixRate(chain.length[0], chain.gravity, angle));
        }
    }
    return mark;
}

} // namespace

GraphSettings resolvedGraph(const Scene &scene, int index)
{
    GraphSettings settings = scene.graphs[index];
    if (!scene.hasB() && quantities()[settings.y].ofPair) {
        settings.y = quantityIndex("theta_tip");
        settings.logY = settings.logY && settings.kind != GraphKind::Run;
    }
    if (!scene.hasB() && quantities()[settings.x].ofPair)
        settings.x = quantityIndex("t");
    for (int *side : {&settings.x, &settings.y})
        *side = quantityIndex(quantities()[*side].onChainOf(scene.a.chain.links).key);
    return settings;
}

void KeptCurves::keep(const Chart &chart, const Scene &scene, const Recording &recording)
{
    constexpr int mostKept = 8;
    constexpr double longest = 60; // s

    if (x != chart.xQuantity || y != chart.yQuantity)
        *this = {chart.xQuantity, chart.yQuantity};
    Curve curve = chart.placed(plainCurve(scene, paletteOf(ThemeName::Dark), 1), {0, 0, 1, 1});
    curve.logX = curve.logY = false;
    curve.toCanvas = {};
    const auto reachOf = [](const Quantity *quantity) { return quantity->wraps() ? pi : 1e30; };
    curve.bounds = {QPointF(-reachOf(x), -reachOf(y)), QPointF(reachOf(x), reachOf(y))};

    const double end = curve.endIn(recording);
    const int pendulum = curve.pens[pendulumA].width > 0 ? pendulumA : pendulumB;
    marks << Mark{Mark::Style::Kept,
                  polylineOf(curve, recording, pendulum,
                             std::max(curve.startIn(recording), end - longest), end),
                  QString::number(++count)};
    if (marks.size() > mostKept)
        marks.removeFirst();
}

Graph::Graph(const Scene &scene, int index, const Simulation &start)
    : m_index(index), m_settings(resolvedGraph(scene, index))
{
    // The swing of the chain if it were straight: exact for one link, and a start for more. It
    // spares the axes a run of early jumps.
    if (!mayShowTheory(scene))
        return;
    const Run &run = start.run(pendulumA);
    const double energy = run.dynamics().energy(run.state());
    for (const auto &[row, extent] : {std::pair{m_settings.x, &m_x}, {m_settings.y, &m_y}}) {
        if (quantities()[row].unit == Unit::Rate)
            extent->max = run.dynamics().straightRate(energy);
        else if (quantities()[row].wraps() && energy > 0)
            extent->max =
                2 * std::asin(std::sqrt(std::min(energy / run.dynamics().liftEnergy() / 2, 1.0)));
    }
}

bool Graph::suits(const Scene &scene) const
{
    return resolvedGraph(scene, m_index) == m_settings;
}

bool Graph::include(const Recording &recording, double from, double to)
{
    if (m_settings.kind != GraphKind::Run)
        return false;
    const std::pair before(m_x, m_y);
    const Quantity &x = quantities()[m_settings.x];
    const Quantity &y = quantities()[m_settings.y];
    recording.visit(from, to, [&](const Sample &sample, const Simulation &conditions) {
        for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
            if (x.unit != Unit::Time)
                m_x.add(plotted(x, {sample, conditions, pendulum}));
            m_y.add(plotted(y, {sample, conditions, pendulum}));
        }
    });
    return before != std::pair(m_x, m_y);
}

bool Graph::keepInView(double now, const Scene &scene)
{
    // A page is as long as the trail, and lasts for some seconds of real time. It starts shorter.
    const double wanted =
        std::min(std::max(scene.look.persistence, 4 * scene.warp), History::keptSeconds);
    const double step = roundStepAbove(std::min(wanted, std::max(now, 10.0)) / 5);
    const double page = 5 * step;
    if (now >= m_times.first && now <= m_times.second
        && page <= m_times.second - m_times.first + step / 2)
        return false;
    const double start = now <= page ? 0 : std::ceil(now / step - 3) * step;
    m_times = {start, start + page};
    return true;
}

void Graph::spanTimes(double from, double to)
{
    const double step = roundStepAbove(std::max(to - from, 1.0) / 5);
    m_times = {std::floor(from / step) * step,
               std::max(std::ceil(to / step), std::floor(from / step) + 1) * step};
}

Chart Graph::chart(const Scene &scene, const Recording &recording, const KeptCurves &kept,
                   bool degrees) const
{
    const Quantity &x = quantities()[m_settings.x];
    const Quantity &y = quantities()[m_settings.y];
    if (m_settings.kind == GraphKind::Notebook)
        return notebookChart(scene, m_settings, degrees);
    if (m_settings.kind == GraphKind::Spectrum)
        return shownChart(scene, spectrumChart(recording, m_settings, scene.leader(), degrees));

    Chart chart{.title = titleOf(x, y, scene.a.chain.links), .xQuantity = &x, .yQuantity = &y};
    if (kept.x == &x && kept.y == &y)
        chart.marks = {kept.marks.begin(), kept.marks.end()};
    if (m_settings.theory && x.stem == "theta" && y.stem == "omega" && scene.a.chain.links == 1
        && mayShowTheory(scene))
        chart.marks.push_back(separatrix(scene.a.chain));

    Extent across = m_x;
    Extent up = m_y;
    addMarks(chart.marks, across, up);
    chart.x = axisOf(x, across, m_settings.logX, degrees);
    chart.y = axisOf(y, up, m_settings.logY, degrees);
    return shownChart(scene, chart);
}

Axis Graph::axisOf(const Quantity &quantity, const Extent &extent, bool log, bool degrees) const
{
    using Shape = Axis::Shape;
    const UnitSpelling unit = quantity.shown(degrees);
    if (quantity.unit == Unit::Time && log)
        return Axis::fitting(quantity.symbol, unit,
                             {0, m_times.second, std::max(m_times.first, m_times.second / 1000)},
                             Shape::Log);
    if (quantity.unit == Unit::Time)
        return Axis{quantity.symbol, unit}.between(m_times.first, m_times.second);
    const Shape plain = quantity.unit == Unit::Rate ? Shape::Symmetric : Shape::Plain;
    return Axis::fitting(quantity.symbol, unit, extent,
                         log ? Shape::Log : (quantity.wraps() ? Shape::Direction : plain));
}

} // namespace pendula
