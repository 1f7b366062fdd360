#include "app/features/export/CardPicture.h"

#include "app/drawing/ChartPainter.h"
#include "app/drawing/CurvePainter.h"
#include "app/drawing/Sketch.h"
#include "app/features/chaos/ChaosCharts.h"
#include "app/features/chaos/CloudJob.h"
#include "app/features/chaos/SweepCharts.h"
#include "app/features/classwork/LessonSteps.h"
#include "app/features/export/Export.h"
#include "app/features/export/PracticalPicture.h"
#include "app/features/plots/Graph.h"
#include "app/jobs/SlicedWork.h"
#include "app/scene/Arrangement.h"
#include "app/scene/Hiding.h"

#include <QPainter>

namespace pendula {
namespace {

constexpr double cardWidth = 230; // px of the sketch, whatever the picture has

/// Gives the simulated seconds after which the scene has shown what it is about.
double timeShown(const Scene &scene, Pane pane)
{
    if (std::isinf(scene.presentation.look.persistence) && !scene.physics.a.chain.losesEnergy())
        return 400;
    if (scene.presentation.warp > 10)
        return 300;
    if (pane == Pane::Stage)
        return scene.physics.a.chain.links > 1 ? 14 : 4.2 * scene.presentation.warp;
    return scene.physics.a.chain.losesEnergy() || scene.physics.a.chain.links > 1 ? 24 : 6;
}

Chart attractorOf(const Scene &scene, const Progress &progress)
{
    SweepPlan plan = attractorPlanOf(scene.physics);
    plan.points = 8;
    std::vector<StrobePoint> strobes;
    for (const SweepPoint &point : runSweep(plan, 1, progress).points)
        strobes.insert(strobes.end(), point.strobes.begin(), point.strobes.end());
    return attractorChart(strobes, scene.physics.a.chain.links, true);
}

Chart sectionOf(const Scene &scene, const Progress &progress)
{
    const Chain &chain = scene.physics.a.chain;
    const double energy = scene.presentation.chaos.sectionEnergy * Dynamics(chain).liftEnergy();
    const SectionOrbits orbits = finished(SectionOrbits({chain, energy}, 16), progress);
    return sectionChart(orbits.section(), orbits.orbits(), true);
}

/// Each tool does a small part of the work that it does on the screen.
Chart toolChart(const Scene &scene, ChaosTool tool, const Recording &recording, int pixels,
                const Progress &progress)
{
    const ChaosSettings &chaos = scene.presentation.chaos;
    switch (tool) {
    case ChaosTool::Separation:
        return separationChart(recording);
    case ChaosTool::Lyapunov:
        return lyapunovChart(finished(LyapunovMeter(scene.physics.a), progress));
    case ChaosTool::Section:
        return scene.physics.a.chain.drive.isOn() ? attractorOf(scene, progress)
                                                  : sectionOf(scene, progress);
    case ChaosTool::Cloud: {
        Cloud cloud({scene.physics.a, 3000, chaos.cloudSpread});
        while (!advanceCloud(cloud, 7, stopAfter(workSlice)))
            progress(0);
        return cloudChart(cloud, pixels);
    }
    case ChaosTool::Map:
        return mapChart(drawMap({.setup = scene.physics.a,
                                 .measure = chaos.mapMeasure,
                                 .size = 200,
                                 .duration = chaos.mapDuration,
                                 .tolerance = 1e-5},
                                1, progress),
                        true);
    case ChaosTool::Sweep:
        break;
    }
    SweepPlan plan = shownSweepPlan(scene, sweepsChaos(scene));
    plan.points = plan.shows == SweepShows::Strobe ? 240 : 80;
    return sweepChart(runSweep(plan, 1, progress), {}, false, true);
}

/// `paint` is given the whole of the picture, in the sketch's px.
QImage sketched(const FigureOptions &options,
                const std::function<void(Sketch &, const QRectF &)> &paint)
{
    const Palette palette = options.palette();
    QImage picture(options.size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(palette.background);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = options.size.width() / cardWidth;
    painter.scale(scale, scale);
    Sketch sketch(painter, palette);
    sketch.isPaper = false;
    sketch.emphasis = 0.6;
    paint(sketch, {{}, QSizeF(options.size) / scale});
    return picture;
}

void paintMarksAndCurves(Sketch &sketch, const QRectF &whole, Chart chart, const Scene &scene,
                         const Recording &recording)
{
    QRectF area = chart.raster.image.isNull() ? whole.adjusted(12, 8, -12, -8) : whole;
    if (chart.square) {
        area.setHeight(area.width());
    } else if (chart.bare) {
        area.setWidth(area.height());
        area.moveCenter(whole.center());
    }
    paintRaster(sketch.painter, area, chart);
    for (int index = 0; index < chart.curveCount() && chart.hasCurve(); ++index) {
        Curve curve = chart.curveOf(index, scene, sketch.palette, 1.6, area);
        curve.timeSpan.reset();
        curve.life = recording.present.time();
        paintAsInk(sketch.painter, curve, recording);
    }
    chart.lowerLanes.clear(); // Their titles are among the marks.
    sketch.marks(area, chart);
}

} // namespace

QImage cardPicture(const Scene &opened, QSize size, bool isDark, const Progress &progress)
{
    const auto steps = static_cast<int>(opened.classwork.lesson.steps.size());
    const Scene scene = steps > 1 ? walkedToStep(opened, steps / 2 - 1) : opened;
    using Background = FigureOptions::Background;
    const Pane pane = largePane(scene);
    const double time = timeShown(scene, pane);
    Export job{.scene = scene,
               .recording = Recording(Simulation(scene.physics.setups())),
               .end = time,
               .figure = {.size = size,
                          .background = isDark ? Background::Dark : Background::Light,
                          .legend = false,
                          .scaleBar = false,
                          .parameterLine = false,
                          .fontSize = 5.5 * size.width() / cardWidth}};
    if (scene.notebook.layout.isLabSheet() && scene.notebook.trials.isEmpty())
        return sketched(job.figure, [&](Sketch &sketch, const QRectF &whole) {
            paintPractical(sketch, whole.adjusted(18, 16, -18, -16),
                           scene.presentation.layout.source);
        });
    runTo(job.recording, time, [&](double, double) { progress(0); });

    Chart chart;
    const std::optional<ChaosTool> tool = mayShowTheory(scene) ? shownTool(scene) : std::nullopt;
    if (tool && (pane == Pane::Tool || tool == ChaosTool::Cloud)) {
        chart = toolChart(scene, *tool, job.recording, size.height(), progress);
    } else if (pane == Pane::Graph1 || pane == Pane::Graph2) {
        Graph graph(scene, pane == Pane::Graph1 ? 0 : 1, job.recording.history.checkpointAt(0));
        graph.include(job.recording, 0, time);
        graph.spanTimes(0, time);
        chart = graph.chart(scene, job.recording, true);
    }
    if (chart.hasCurve() || !chart.marks.empty() || !chart.raster.image.isNull())
        return sketched(job.figure, [&](Sketch &sketch, const QRectF &whole) {
            paintMarksAndCurves(sketch, whole, chart, scene, job.recording);
        });
    if (!scene.presentation.hangsFromBeam())
        return renderPicture(job, progress);
    // The middle of the beam, since the stage has room for longer pendulums.
    const double zoom = std::abs(scene.physics.a.angle[0]) < 0.5 ? 4.0 / 3 : 1;
    job.figure.size = {2 * size.width(), qRound(zoom * size.height())};
    job.figure.fontSize *= zoom;
    job.figure.instruments.emplace();
    Tools &tools = job.scene.presentation.tools;
    tools.gate = tools.stopwatch = tools.energyBars = false;
    return renderPicture(job, progress)
        .copy({QPoint((job.figure.size - size).width() / 2, 0), size});
}

} // namespace pendula
