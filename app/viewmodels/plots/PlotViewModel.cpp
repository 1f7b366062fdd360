#include "app/viewmodels/plots/PlotViewModel.h"

#include "app/scene/Arrangement.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <cmath>

namespace pendula {

namespace {

struct Suggestion {
    QString title;
    GraphSettings settings;
};

std::vector<Suggestion> suggestionsFor(const Scene &scene)
{
    const auto run = [](const char *x, const char *y, const QStringList &more = {}) {
        GraphSettings settings{.x = quantityIndex(x), .y = quantityIndex(y)};
        std::ranges::transform(more, settings.moreY.begin(), quantityIndex);
        return settings;
    };
    std::vector<Suggestion> list{
        {Text::tr("Displacement, velocity, acceleration"),
         run("t", "displacement", {"velocity", "arc_acceleration"})},
        {Text::tr("Acceleration against displacement"), run("displacement", "arc_acceleration")},
        {Text::tr("Angle against time"), run("t", "theta_tip")},
        {Text::tr("Kinetic, potential and total energy"),
         run("t", "kinetic", {"potential", "total"})}};
    if (scene.physics.a.chain.hasSpring())
        list.insert(list.begin(),
                    {{Text::tr("Along the spring: x, v and a"),
                      run("t", "stretch", {"r1_rate", "r1_acceleration"})},
                     {Text::tr("Along the spring: a against x"), run("stretch", "r1_acceleration")},
                     {Text::tr("Along the spring: energies against x"),
                      run("stretch", "kinetic", {"potential", "energy"})}});
    if (!scene.real.isEmpty()) {
        list.push_back({Text::tr("Readings and the model"), {.kind = GraphKind::Comparison}});
        list.push_back({Text::tr("Readings less model"), {.kind = GraphKind::Misfit}});
    }
    list.insert(list.begin(), {Text::tr("Phase space"), GraphSettings::usual(0)});
    list.push_back({Text::tr("Energy against time"), run("t", "energy")});
    list.push_back({Text::tr("Energy error against time"), run("t", "energy_error")});
    if (scene.physics.a.chain.links > 1)
        list.push_back({Text::tr("θ₂ against θ₁"), run("theta1", "theta2")});
    if (scene.physics.hasB())
        list.push_back({Text::tr("Separation of A and B"), GraphSettings::usual(1)});
    for (const auto &[title, kind] : {std::pair{Text::tr("Spectrum"), GraphKind::Spectrum},
                                      {Text::tr("Notebook"), GraphKind::Notebook}}) {
        list.push_back({title, {kind, quantityIndex("t"), quantityIndex("theta_tip")}});
    }
    return list;
}

/// Left, right, bottom or top.
double &limitOf(GraphSettings &settings, int end)
{
    AxisLimits &limits = end < 2 ? settings.xLimits : settings.yLimits;
    return end % 2 == 0 ? limits.min : limits.max;
}

} // namespace

PlotViewModel::PlotViewModel(Document &document, Preferences &preferences, Playback &playback,
                             int index, QObject *parent)
    : ChartViewModel(document, preferences, playback, parent), m_index(index)
{
    connect(&preferences, &Preferences::changed, this, &PlotViewModel::refresh);
    connect(&document, &Document::sceneChanged, this, &PlotViewModel::followScene);
    connect(&playback, &Playback::moved, this, &PlotViewModel::follow);
    connect(&playback, &Playback::statusChanged, this, &PlotViewModel::follow);
    connect(&document, &Document::replaced, this, &PlotViewModel::fit);
    refresh();
}

QStringList PlotViewModel::suggestions() const
{
    return listOf(suggestionsFor(scene()), &Suggestion::title);
}

QStringList PlotViewModel::quantityLabels() const
{
    return listOf(offeredQuantities(scene()), [](int index) { return quantities()[index].label; });
}

QList<int> PlotViewModel::moreUp() const
{
    return listOf(resolvedGraph(scene(), m_index).moreY,
                  [&](int row) { return placeAmongOffered(scene(), row, row); });
}

QStringList PlotViewModel::limits() const
{
    GraphSettings settings = scene().presentation.graphs[m_index];
    QStringList texts;
    for (int end = 0; end < 4; ++end) {
        const UnitSpelling &unit = (end < 2 ? chart().x : chart().y).unit;
        const double limit = limitOf(settings, end);
        texts << (std::isfinite(limit) ? withUnit(settingText(unit.fromSi(limit)), unit.text)
                                       : QString());
    }
    return texts;
}

void PlotViewModel::takeSuggestion(int index)
{
    setGraph(suggestionsFor(scene()).at(index).settings);
}

void PlotViewModel::chooseAxes(int across, int up)
{
    GraphSettings settings = scene().presentation.graphs[m_index];
    const int wanted = offeredQuantities(scene()).at(up);
    settings.logY = wanted == settings.y ? settings.logY : quantities()[wanted].ofPair;
    if (std::exchange(settings.x, offeredQuantities(scene()).at(across))
        != offeredQuantities(scene()).at(across))
        settings.xLimits = {};
    if (std::exchange(settings.y, wanted) != wanted)
        settings.yLimits = {};
    setGraph(settings);
}

void PlotViewModel::chooseMoreUp(int slot, int place)
{
    GraphSettings settings = scene().presentation.graphs[m_index];
    settings.moreY.at(slot) = offeredQuantities(scene()).value(place, GraphSettings::noQuantity);
    setGraph(settings);
}

QString PlotViewModel::enterLimit(int end, const QString &text)
{
    const Parameter &row =
        parameter(key() + (end < 2 ? "_x" : "_y") + (end % 2 == 0 ? "_min" : "_max"));
    const Axis &axis = end < 2 ? chart().x : chart().y;
    GraphSettings settings = scene().presentation.graphs[m_index];
    double &limit = limitOf(settings, end);
    if (text == limits().at(end))
        return {};
    return refusalOf(row.label, [&] {
        limit = AxisLimits::automatic;
        if (!text.trimmed().isEmpty() && !row.nameSpelt(text)) {
            // A notebook's formula may have a unit that can only be repeated.
            const Unit unit = findUnit(axis.unit.text).first;
            const QString number = unit == Unit::None ? QString(text).remove(axis.unit.text) : text;
            limit = readNumber(number, unit, axis.unit, NumberStyle::ofField().decimalComma);
            if (std::abs(limit) > row.valid.max)
                throw InputError(tr("it is too large"));
        }
        const AxisLimits &both = end < 2 ? settings.xLimits : settings.yLimits;
        if (axis.log && limit <= 0)
            throw InputError(tr("a log scale has only values above zero"));
        if (std::isfinite(both.min) && both.min >= both.max)
            throw InputError(tr("an axis must end above where it begins"));
        setGraph(settings);
    });
}

void PlotViewModel::keep()
{
    if (canKeep())
        changeLook([this](Scene &edited) { keepRun(edited, m_index, chart(), recording()); });
}

void PlotViewModel::forgetKept()
{
    changeLook([this](Scene &edited) { forgetKeptRuns(edited, m_index); });
}

void PlotViewModel::pick(QPointF point)
{
    const auto distance = [&](QPointF value) {
        const QPointF offset = toArea(value) - point;
        const double length = m_graph->kind() == GraphKind::Spectrum
                                  ? std::abs(offset.x())
                                  : std::hypot(offset.x(), offset.y());
        return std::isfinite(length) ? length : qInf();
    };
    if (!chart().hasCurve() && !isAgainstTime()) {
        const QPolygonF points = dataPoints();
        m_picked = std::ranges::min_element(points, {}, distance) - points.begin();
        nudge(0, 0);
    } else if (isAgainstTime()) {
        pauseAt(std::round(fromArea(point).x() * History::samplesPerSecond)
                / History::samplesPerSecond);
    } else {
        std::pair nearest(qInf(), playback().time());
        recording().visit(
            curve().startIn(recording()), playback().time() + curve().life,
            [&](const Sample &sample, const Simulation &conditions) {
                nearest = std::min(
                    nearest,
                    {std::round(distance(pointOn(curve(), {sample, conditions, scene().leader()}))),
                     sample.time});
            });
        pauseAt(nearest.second);
    }
}

void PlotViewModel::nudge(int right, int up)
{
    if (chart().hasCurve() || isAgainstTime()) {
        pauseAt(tickTime(std::llround(playback().time() * 100) + right + 10LL * up, 0.01));
    } else if (const qsizetype count = dataPoints().size(); count > 0) {
        m_picked = std::clamp<qsizetype>(m_picked + right + 10LL * up, 0, count - 1);
        emit moved();
        emit readoutsDue();
    }
}

std::optional<QPointF> PlotViewModel::cursor(int pendulum) const
{
    const Simulation &now = recording().present;
    if (chart().hasCurve() && pendulum < now.pendulums() && curve().pens[pendulum].width > 0)
        return pointOn(curve(), {now.sample(), now, pendulum});
    if (isAgainstTime() && !chart().hasCurve()) {
        // At the first reading from now on.
        const QPolygonF &points = chart().marks.front().points;
        const auto next = std::ranges::lower_bound(points, now.time(), {}, &QPointF::x);
        return pendulum == pendulumA && next != points.end() ? std::optional(*next) : std::nullopt;
    }
    if (const QPolygonF points = dataPoints();
        pendulum == pendulumA && m_picked >= 0 && m_picked < points.size())
        return points[m_picked];
    return std::nullopt;
}

QPolygonF PlotViewModel::dataPoints() const
{
    using enum ChartMark::Style;
    QPolygonF points;
    for (const ChartMark &mark : chart().marks) {
        if (!chart().hasCurve() && mark.label.isEmpty()
            && (mark.style == Data || mark.style == Dots || mark.style == Rings))
            points << mark.points;
    }
    return points;
}

void PlotViewModel::setGraph(const GraphSettings &settings)
{
    Scene edited = scene();
    edited.presentation.graphs[m_index] = settings;
    document().edit(EditKind::Look, edited);
}

void PlotViewModel::pauseAt(double time)
{
    playback().setPlaying(false);
    playback().seek(std::min(time, recording().history.endTime()));
}

bool PlotViewModel::takeInTheRun()
{
    const double now = playback().time();
    const double start = recording().trailStart(History::keptSeconds);
    const bool another = !m_graph || !m_graph->suits(scene());
    const bool fresh =
        std::exchange(m_edition, recording().edition) != recording().edition || another;
    if (fresh)
        m_graph.emplace(scene(), m_index, recording().present);
    if (fresh || start < m_included.first)
        m_included = {start, start};
    const double end = recording().history.endTime();
    const bool grew =
        m_graph->include(recording(), std::min(std::exchange(m_included.second, end), end), end);
    const bool turned = m_graph->keepInView(now, scene());
    if (another)
        m_picked = -1;
    if (another && isZoomed()) {
        setChart({});
        fit();
    }
    return fresh || grew || turned;
}

void PlotViewModel::follow()
{
    if (!showsGraph(scene(), m_index))
        return;
    constexpr int spectrumInterval = 1000; // ms
    const bool spectrumIsDue =
        m_graph->kind() == GraphKind::Spectrum
        && (!playback().isRunning() || m_sinceRefresh.hasExpired(spectrumInterval));
    if (takeInTheRun() || spectrumIsDue)
        refresh();
}

void PlotViewModel::followScene()
{
    if (!showsGraph(scene(), m_index) && m_graph->suits(scene()))
        m_refreshedFor.reset();
    else if (m_refreshedFor != scene()) // A new start has been followed already.
        refresh();
}

void PlotViewModel::refresh()
{
    takeInTheRun();
    m_sinceRefresh.start();
    m_refreshedFor = scene();
    if (const QStringList choices = suggestions() + quantityLabels();
        std::exchange(m_choices, choices) != choices)
        emit choicesChanged();
    setChart(m_graph->chart(scene(), recording(), preferences().degrees()));
}

} // namespace pendula
