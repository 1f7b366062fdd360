#include "app/features/plots/Graph.h"

#include "app/features/notebook/NotebookCharts.h"
#include "app/features/plots/KeptRuns.h"
#include "app/features/plots/SpectrumChart.h"
#include "app/features/real/MeasuredCharts.h"
#include "app/scene/Descriptions.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

/// A line whose angles are wrapped about other directions, and which breaks where they wrap.
QPolygonF wrappedAbout(QPointF centre, const QPolygonF &line, const Quantity &x, const Quantity &y)
{
    QPolygonF wrapped;
    for (const QPointF point : line) {
        const QPointF next(x.wraps() ? wrapAbout(centre.x(), point.x()) : point.x(),
                           y.wraps() ? wrapAbout(centre.y(), point.y()) : point.y());
        const QPointF step = wrapped.isEmpty() ? QPointF() : next - wrapped.last();
        if ((x.wraps() && std::abs(step.x()) > pi) || (y.wraps() && std::abs(step.y()) > pi))
            wrapped << QPointF(NAN, NAN);
        wrapped << next;
    }
    return wrapped;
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

QString titleOf(const Quantity &x, const std::vector<ChartSeries> &series, const Scene &scene)
{
    if (series.size() == 1)
        return titleOf(x, *series.front().quantity, scene.physics.a.chain.links);
    const auto all = [&](auto isSo) {
        return std::ranges::all_of(series, isSo, &ChartSeries::quantity);
    };
    const auto isEnergy = [](const Quantity *row) { return row->unit == Unit::Energy; };
    QStringList symbols;
    for (const ChartSeries &each : series)
        symbols << each.quantity->symbol;
    QString what = symbols.join(", ");
    if (all([](const Quantity *row) { return row->swings; }))
        what = Text::tr("Motion");
    else if (all(isEnergy))
        what = Text::tr("Energy");
    else if (series.size() > 2
             && std::ranges::all_of(series.begin() + 1, series.end(), isEnergy,
                                    &ChartSeries::quantity))
        what = Text::tr("%1 and energy").arg(symbols.first());
    const bool sharesALane =
        std::ranges::max(series, {}, &ChartSeries::lane).lane + 1 < std::ssize(series);
    if (scene.physics.hasB() && sharesALane)
        what = Text::tr("%1 of %2").arg(what, pendulumName(scene.leader()));
    return x.unit == Unit::Time ? Text::tr("%1 against time").arg(what)
                                : Text::tr("%1 against %2").arg(what, x.symbol);
}

std::vector<ChartSeries> seriesOf(const GraphSettings &settings)
{
    QList<int> rows{settings.y};
    for (const int row : settings.moreY) {
        if (row != GraphSettings::noQuantity && !rows.contains(row))
            rows << row;
    }
    QList<int> spareShades{-1, 4, 5, 6};
    QList<std::pair<Unit, bool>> lanes;
    std::vector<ChartSeries> series;
    for (const int row : rows) {
        const Quantity &quantity = quantities()[row];
        const std::pair lane(quantity.unit, quantity.wraps());
        if (!lanes.contains(lane))
            lanes << lane;
        const bool hasOwnShade =
            quantity.shade >= 0
            && std::ranges::count(series, quantity.shade, &ChartSeries::shade) == 0;
        series.push_back({&quantity, static_cast<int>(lanes.indexOf(lane)),
                          hasOwnShade ? quantity.shade : spareShades.takeFirst()});
    }
    return series;
}

/// How far a quantity would swing if the chain were straight: exact for one link, and a start for
/// more. It spares the axes a run of early jumps.
double expectedSwing(const Quantity &quantity, const Run &run)
{
    const double energy = run.dynamics().wholeEnergy(run.state());
    const double rate = run.dynamics().straightRate(energy);
    const double angle =
        energy > 0
            ? 2 * std::asin(std::sqrt(std::min(energy / run.dynamics().liftEnergy() / 2, 1.0)))
            : 0;
    if (const Chain &chain = run.chain(); chain.hasSpring()) {
        const double stretch = std::sqrt(2 * std::max(0.0, energy) / chain.spring.stiffness);
        if (quantity.key == "stretch" || quantity.key == "r1_rate")
            return stretch * (quantity.unit == Unit::Length ? 1 : run.dynamics().springRate());
        if (onlyBounces(chain, run.state()))
            return 0;
    }
    const double length = std::abs(run.chain().drop(run.chain().links - 1));
    if (quantity.key == "displacement" || quantity.key == "velocity")
        return length * (quantity.unit == Unit::Length ? angle : rate);
    return quantity.unit == Unit::Rate ? rate : (quantity.wraps() ? angle : 0);
}

ChartMark separatrix(const Chain &chain)
{
    ChartMark mark{ChartMark::Style::Theory,
                   {},
                   chain.drive.isOn() ? Text::tr("separatrix, undriven") : Text::tr("separatrix")};
    for (const int side : {1, -1}) {
        for (int degrees = -180; degrees <= 180; degrees += 2) {
            const double angle = side * fromDegrees(degrees);
            mark.points << QPointF(
                angle, side * separatrixRate(effectiveLength(chain), chain.gravity, angle));
        }
    }
    return mark;
}

} // namespace

GraphSettings resolvedGraph(const Scene &scene, int index)
{
    GraphSettings settings = scene.presentation.graphs[index];
    if (!scene.physics.hasB() && quantities()[settings.y].ofPair) {
        settings.y = quantityIndex("theta_tip");
        settings.logY = settings.logY && settings.kind != GraphKind::Run;
    }
    if (!scene.physics.hasB() && quantities()[settings.x].ofPair)
        settings.x = quantityIndex("t");
    const std::vector<Setup> setups = scene.physics.setups();
    const auto onChain = [&](int row) {
        // Without its spring, a graph shows the nearest thing along the arc.
        static const QMap<QString, QString> standIns{{"stretch", "displacement"},
                                                     {"r1", "displacement"},
                                                     {"r1_rate", "velocity"},
                                                     {"r1_acceleration", "arc_acceleration"},
                                                     {"coupling", "potential"}};
        if (const Quantity &wanted = quantities()[row];
            wanted.needs && std::ranges::none_of(setups, wanted.needs, &Setup::chain))
            return quantityIndex(standIns[wanted.key]);
        return quantityIndex(quantities()[row].onChainOf(scene.physics.a.chain.links).key);
    };
    settings.x = onChain(settings.x);
    settings.y = onChain(settings.y);
    for (int &row : settings.moreY) {
        if (row != GraphSettings::noQuantity)
            row = scene.physics.hasB() || !quantities()[row].ofPair ? onChain(row)
                                                                    : GraphSettings::noQuantity;
    }
    return settings;
}

Graph::Graph(const Scene &scene, int index, const Simulation &start)
    : m_index(index), m_settings(resolvedGraph(scene, index)), m_series(seriesOf(m_settings)),
      m_y(std::ranges::max(m_series, {}, &ChartSeries::lane).lane + 1)
{
    if (!mayShowTheory(scene))
        return;
    const Run &run = start.run(pendulumA);
    m_x.extent.max = expectedSwing(quantities()[m_settings.x], run);
    for (const ChartSeries &series : m_series) {
        double &most = m_y[series.lane].extent.max;
        most = std::max(most, expectedSwing(*series.quantity, run));
    }
}

void Graph::Reach::add(const Quantity &quantity, const Moment &moment)
{
    if (!quantity.wraps())
        return extent.add(quantity.value(moment));
    const double angle = wrapAngle(quantity.value(moment));
    extent.add(angle);
    uprightness.add(moment.sample.time, angle);
    fromTop = uprightness.straying(moment.run().chain());
}

void Graph::Reach::hold(double value)
{
    extent.add(value);
    if (fromTop)
        fromTop->add(wrapAngle(value - pi));
}

bool Graph::showsWholeRun() const
{
    const Quantity &y = quantities()[m_settings.y];
    const bool buildsUp = y.ofPair || y.key == "energy_error";
    return m_settings.kind == GraphKind::Run && quantities()[m_settings.x].unit == Unit::Time
           && (m_settings.span == TimeSpan::Auto ? buildsUp : m_settings.span == TimeSpan::Whole);
}

double Graph::secondsShown(const Scene &scene) const
{
    constexpr double fewSwings = 10; // s
    const bool isAgainstTime = quantities()[m_settings.x].unit == Unit::Time;
    const double recent =
        std::max(scene.presentation.look.persistence, isAgainstTime ? fewSwings : 0);
    const bool hasTypedTimes = isAgainstTime && m_settings.xLimits != AxisLimits();
    return showsWholeRun() || hasTypedTimes ? History::keptSeconds
                                            : std::min(recent, History::keptSeconds);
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
    recording.visit(from, to, [&](const Sample &sample, const Simulation &conditions) {
        for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
            if (x.unit != Unit::Time)
                m_x.add(x, {sample, conditions, pendulum});
            for (const ChartSeries &series : m_series)
                m_y[series.lane].add(*series.quantity, {sample, conditions, pendulum});
        }
    });
    return before != std::pair(m_x, m_y);
}

bool Graph::keepInView(double now, const Scene &scene)
{
    if (showsWholeRun()) {
        if (now < m_times.second && now >= m_times.first)
            return false;
        const std::pair before = m_times;
        spanTimes(std::max(0.0, now - History::keptSeconds), std::max(now, 10.0));
        return m_times != before;
    }

    // A page is as long as the trail, and lasts for some seconds of real time. It starts shorter.
    const double wanted =
        std::min(std::max(secondsShown(scene), 4 * scene.presentation.warp), History::keptSeconds);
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

Chart Graph::chart(const Scene &scene, const Recording &recording, bool degrees) const
{
    Chart chart;
    if (m_settings.kind == GraphKind::Notebook)
        chart = notebookChart(scene, m_settings, degrees);
    else if (m_settings.kind == GraphKind::Residuals)
        chart = residualsChart(scene, m_settings, degrees);
    else if (m_settings.kind == GraphKind::Comparison)
        chart = comparisonChart(scene, m_times.first, m_times.second, degrees);
    else if (m_settings.kind == GraphKind::Misfit)
        chart = misfitChart(scene, m_times.first, m_times.second, degrees);
    else if (m_settings.kind == GraphKind::Spectrum)
        chart = shownChart(scene, spectrumChart(recording, m_settings, scene.leader(), degrees));
    else
        chart = shownChart(scene, runChart(scene, degrees));
    if (!chart.message.isEmpty())
        return chart;
    chart.x = chart.x.limitedTo(m_settings.xLimits);
    chart.y = chart.y.limitedTo(m_settings.yLimits);

    return chart;
}

Chart Graph::runChart(const Scene &scene, bool degrees) const
{
    const Quantity &x = quantities()[m_settings.x];
    const Quantity &y = quantities()[m_settings.y];
    Chart chart{.title = titleOf(x, m_series, scene), .xQuantity = &x, .series = m_series};
    addKeptRuns(chart, scene, m_index, degrees);
    if (m_settings.theory && x.stem == "theta" && y.stem == "omega"
        && scene.physics.a.chain.links == 1 && scene.physics.isPlain() && mayShowTheory(scene))
        chart.marks.push_back(separatrix(scene.physics.a.chain));

    Reach across = m_x;
    std::vector<Reach> up = m_y;
    for (const ChartMark &mark : chart.marks) {
        for (const QPointF point : mark.points) {
            across.hold(point.x());
            up.front().hold(point.y());
        }
    }
    chart.x = axisOf(x, across, m_settings.logX, degrees);
    std::vector<Axis> lanes;
    for (const ChartSeries &series : m_series) {
        const bool isShared = std::ranges::count(m_series, series.lane, &ChartSeries::lane) > 1;
        if (isShared)
            chart.key.push_back({series.quantity->symbol, series.shade});
        if (series.lane < std::ssize(lanes))
            continue;
        lanes.push_back(axisOf(*series.quantity, up[series.lane], m_settings.logY, degrees));
        if (isShared)
            lanes.back().symbol =
                series.quantity->unit == Unit::Energy ? Text::tr("Energy") : Text::tr("Value");
    }
    chart.y = lanes.front();
    chart.lowerLanes.assign(lanes.begin() + 1, lanes.end());
    if (const QPointF centre(chart.x.centre(), chart.y.centre());
        across.fromTop || up.front().fromTop) {
        for (ChartMark &mark : chart.marks)
            mark.points = wrappedAbout(centre, mark.points, x, y);
    }
    chart.coloursQuantities =
        m_series.size() > 1
        && (m_series.size() > lanes.size() || !scene.shows(pendulumA) || !scene.shows(pendulumB));
    return chart;
}

Axis Graph::axisOf(const Quantity &quantity, const Reach &reach, bool log, bool degrees) const
{
    using Shape = Axis::Shape;
    const UnitSpelling unit = quantity.shown(degrees);
    if (quantity.unit == Unit::Time && log)
        return Axis::fitting(quantity.symbol, unit,
                             {0, m_times.second, std::max(m_times.first, m_times.second / 1000)},
                             Shape::Log);
    if (quantity.unit == Unit::Time)
        return Axis{quantity.symbol, unit}.between(m_times.first, m_times.second);
    if (reach.fromTop && !log) {
        const Axis about = Axis::fitting(quantity.symbol, unit, *reach.fromTop, Shape::Direction);
        return about.between(pi + about.min, pi + about.max);
    }
    const Shape plain =
        quantity.unit == Unit::Rate || quantity.swings ? Shape::Symmetric : Shape::Plain;
    return Axis::fitting(quantity.symbol, unit, reach.extent,
                         log ? Shape::Log : (quantity.wraps() ? Shape::Direction : plain));
}

QList<int> offeredQuantities(const Scene &scene)
{
    QList<int> offered;
    const std::vector<Setup> setups = scene.physics.setups();
    const int links = scene.physics.a.chain.links;
    for (const Quantity &row : quantities()) {
        const bool meansTheOnlyRod = links == 1 && row.link < 0 && !row.stem.isEmpty();
        const bool isThere = !row.needs || std::ranges::any_of(setups, row.needs, &Setup::chain);
        if (isThere && row.link < links && (!row.ofPair || scene.physics.hasB())
            && !meansTheOnlyRod)
            offered << quantityIndex(row.key);
    }
    return offered;
}

int placeAmongOffered(const Scene &scene, int quantity, int standIn)
{
    const QList<int> offered = offeredQuantities(scene);
    return static_cast<int>(offered.indexOf(offered.contains(quantity) ? quantity : standIn));
}

} // namespace pendula
