#include "app/features/plots/KeptRuns.h"

#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

auto isOnGraph(const Scene &scene, int graph)
{
    return [graph, step = scene.classwork.lesson.sourceOf(scene.classwork.progress.step)](
               const KeptRun &run) { return run.graph == graph && run.step == step; };
}

bool suits(const KeptRun &run, const Chart &chart)
{
    return &quantities()[run.x] == chart.xQuantity
           && &quantities()[run.y] == chart.series.front().quantity;
}

/// In SI, with a NaN point at each break.
QPolygonF latestCurve(const Scene &scene, const Chart &chart, const Recording &recording)
{
    constexpr double longest = 60; // s
    Curve curve = chart.placed(plainCurve(scene, paletteOf(ThemeName::Dark), 1), {0, 0, 1, 1});
    curve.logX = curve.logY = false;
    curve.toCanvas = {};
    const auto reachOf = [](const Quantity *quantity) { return quantity->wraps() ? pi : 1e20; };
    const QPointF corner(reachOf(chart.xQuantity), reachOf(chart.series.front().quantity));
    curve.bounds = {-corner, corner};
    curve.centre = {};

    const double end = curve.endIn(recording);
    const int pendulum = curve.pens[pendulumA].width > 0 ? pendulumA : pendulumB;
    return polylineOf(curve, recording, pendulum, std::max(curve.startIn(recording), end - longest),
                      end);
}

/// With fewer points and digits, since a browser has little room for the scene.
QList<QList<QPointF>> thinnedLines(const QPolygonF &curve)
{
    constexpr qsizetype mostPoints = 3000;
    const qsizetype stride = 1 + curve.size() / mostPoints;
    const auto isBreak = [&](qsizetype at) { return std::isnan(curve.value(at, {NAN, NAN}).x()); };
    QList<QList<QPointF>> lines;
    for (qsizetype at = 0; at < curve.size(); ++at) {
        if (isBreak(at))
            continue;
        if (isBreak(at - 1))
            lines.emplace_back();
        if (isBreak(at - 1) || isBreak(at + 1) || at % stride == 0)
            lines.last() << QPointF(toSignificant(curve[at].x(), 6),
                                    toSignificant(curve[at].y(), 6));
    }
    return lines;
}

Setup leadersSetup(const Scene &scene)
{
    return scene.physics.setups().at(scene.leader());
}

Setup setupOf(const KeptRun &run, const Scene &present)
{
    Scene earlier = sceneWith(run.settings);
    for (const QString &key : run.hiddenKeys)
        parameter(key).field.set(earlier, parameter(key).field.get(present));
    return leadersSetup(earlier);
}

} // namespace

void keepRun(Scene &scene, int graph, const Chart &chart, const Recording &recording)
{
    QList<KeptRun> &runs = scene.presentation.kept.runs;
    const Scene bare{.physics = scene.physics,
                     .presentation = {.look = {.show = scene.presentation.look.show}},
                     .classwork = {.assignment = scene.classwork.assignment}};
    KeptRun kept{.graph = graph,
                 .step = scene.classwork.lesson.sourceOf(scene.classwork.progress.step),
                 .x = quantityIndex(chart.xQuantity->key),
                 .y = quantityIndex(chart.series.front().quantity->key),
                 .settings = settingsOf(bare),
                 .lines = thinnedLines(latestCurve(scene, chart, recording))};
    for (const Parameter &row : parameters()) {
        if (!shownSetting(scene, row))
            kept.hiddenKeys << row.key;
    }
    kept.hiddenKeys.sort();

    const auto isHere = isOnGraph(scene, graph);
    for (const KeptRun &run : std::as_const(runs)) {
        if (isHere(run) && suits(run, chart))
            kept.number = run.number + 1;
    }
    runs.removeIf([&](const KeptRun &run) {
        return isHere(run)
               && (!suits(run, chart) || run.number <= kept.number - KeptRun::mostOnAGraph);
    });
    if (runs.size() == KeptRun::mostInAScene)
        runs.removeFirst();
    runs << kept;
}

bool hasKeptRuns(const Scene &scene, int graph)
{
    return std::ranges::any_of(scene.presentation.kept.runs, isOnGraph(scene, graph));
}

void forgetKeptRuns(Scene &scene, int graph)
{
    scene.presentation.kept.runs.removeIf(isOnGraph(scene, graph));
}

void addKeptRuns(Chart &chart, const Scene &scene, int graph, bool degrees)
{
    QList<KeptRun> runs;
    std::vector<Setup> setups;
    for (const KeptRun &run : scene.presentation.kept.runs) {
        if (isOnGraph(scene, graph)(run) && suits(run, chart)) {
            runs << run;
            setups.push_back(setupOf(run, scene));
        }
    }
    if (runs.isEmpty())
        return;
    setups.push_back(leadersSetup(scene));
    QStringList differences = differencesAmong(setups, scene, degrees);
    for (const KeptRun &run : std::as_const(runs)) {
        ChartMark mark{ChartMark::Style::Kept,
                       {},
                       QString::number(run.number),
                       (run.number - 1) % KeptRun::mostOnAGraph};
        for (const QList<QPointF> &line : run.lines)
            mark.points << line << QPointF(NAN, NAN);
        const QString name = differences.takeFirst();
        chart.key.push_back(
            {name.isEmpty() ? Text::tr("Run %1").arg(run.number) : name, mark.shade});
        chart.marks.push_back(mark);
    }
    if (!differences.last().isEmpty() && scene.leader() == pendulumA)
        chart.key.push_back({Text::tr("Now: %1").arg(differences.last()), -1});
}

} // namespace pendula
