#include "app/features/export/Figure.h"

#include "app/features/real/FilmFile.h"
#include "app/features/real/MeasuredPainter.h"
#include "app/jobs/Footage.h"
#include "app/scene/Descriptions.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

using View = FigureOptions::View;
using Background = FigureOptions::Background;

constexpr double partGap = 14;

} // namespace

Palette FigureOptions::palette() const
{
    if (background == Background::Dark)
        return paletteOf(ThemeName::Dark);
    Palette paper = paletteOf(ThemeName::Light);
    paper.background = Qt::white;
    return paper;
}

double FigureOptions::sketchScale() const
{
    constexpr double pointsPerInch = 72;
    return fontSize > 0 ? fontSize / pointsPerInch * pixelsPerInch / Sketch::textSize
                        : std::min(size.width(), size.height()) / Sketch::shortSide;
}

double FigureOptions::emphasis() const
{
    return std::min(1.0, std::min(size.width(), size.height()) / sketchScale() / Sketch::shortSide);
}

Chart FigureOptions::trimmed(Chart chart) const
{
    if (!title)
        chart.title.clear();
    if (!note)
        chart.summary.clear();
    if (explanation)
        chart.summary = chart.explainedSummary();
    if (!legend) {
        chart.legend.reset();
        chart.key.clear();
    }
    return chart;
}

Figure::Figure(Scene scene, const FigureOptions &options, bool afterLiveEdits)
    : m_scene(std::move(scene)), m_options(options), m_afterLiveEdits(afterLiveEdits),
      m_palette(options.palette())
{
    m_options.caption = printable(options.caption);
    const bool hasStage = options.view == View::Stage || options.view == View::All;
    if (const std::optional<Film> &film = m_scene.real.film; hasStage && film && isInReach(*film))
        m_footage = std::make_shared<Footage>(film->path, film->size);
}

void Figure::include(const Recording &recording, double from, double to)
{
    for (int index = 0; index < graphCount; ++index) {
        double since = from;
        if (index == std::ssize(m_graphs)) {
            m_graphs.emplace_back(m_scene, index, recording.history.checkpointAt(from));
            since = std::min(from, recording.trailStart(m_graphs.back().secondsShown(m_scene)));
            m_starts.push_back(since);
        }
        m_starts[index] = std::min(m_starts[index], from);
        m_graphs[index].include(recording, since, to);
        m_graphs[index].spanTimes(m_starts[index], to);
    }

    if (m_scene.presentation.hangsFromBeam() || m_scene.physics.a.chain.isCoupled()
        || m_scene.physics.a.wave.isOn()) {
        const QRectF box = m_corners.boundingRect() | stageBox(m_scene, recording.present)
                           | stageBox(m_scene, recording.history.checkpointAt(from));
        m_corners = QList{box.topLeft(), box.bottomRight()};
        return;
    }
    const bool tipOnly = m_options.view == View::Trails;
    QPolygonF points = tipOnly ? m_corners : m_corners << QPointF();
    if (!m_scene.real.isEmpty() && !tipOnly)
        points << comparisonBox(m_scene).topLeft() << comparisonBox(m_scene).bottomRight();
    recording.visit(from, to, [&](const Sample &sample, const Simulation &conditions) {
        for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
            const Chain &chain = conditions.run(pendulum).chain();
            if (!tipOnly && chain.drive.isOn()) {
                const QPointF half = QPointF(chain.drive.strokeX(), chain.drive.strokeY())
                                     + QPointF(0.12, 0.12) * reach(chain);
                points << half << -half;
            }
            if (!tipOnly && chain.hasLowPivot())
                points << Viewport().toCanvas().inverted().map(
                    Viewport().topOfRod(chain, sample.states[pendulum]));
            for (int link = tipOnly ? chain.links - 1 : 0;
                 link < chain.links && m_scene.shows(pendulum); ++link) {
                const BobMotion bob = bobMotion(chain, sample.states[pendulum], link);
                points << QPointF(bob.x, bob.y);
            }
        }
        const QRectF box = points.boundingRect();
        points.resize(0);
        points << box.topLeft() << box.bottomRight();
    });
    m_corners = points;
}

void Figure::paint(QPainter &painter, const Recording &recording,
                   const CurvePainter &paintCurve) const
{
    const QSizeF size = m_options.size;
    if (m_options.background != Background::Transparent)
        painter.fillRect(QRectF({}, size), m_palette.background);
    const double scale = m_options.sketchScale();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);

    Sketch sketch(painter, m_palette);
    sketch.emphasis = m_options.emphasis();
    QRectF room = Sketch::roomOn(size / scale);
    paintWords(sketch, room, recording.present.time());
    if (m_options.view == View::Plot || m_options.view == View::SecondPlot) {
        const int graph = m_options.view == View::Plot ? 0 : 1;
        if (m_options.legend && m_scene.physics.hasB()
            && !m_graphs[graph].chart(m_scene, recording, false).coloursQuantities)
            paintLegend(sketch, room, 0, plainCurve(m_scene, m_palette, sketch.stroke(2)));
        paintPlot(sketch, graph, room, recording, paintCurve);
    } else {
        if (m_options.view == View::All) {
            QRectF frame = room;
            if (room.width() > room.height()) {
                frame.setLeft(room.left() + room.width() * 0.57);
                room.setRight(frame.left() - partGap);
            } else {
                frame.setTop(room.top() + room.height() * 0.6);
                room.setBottom(frame.top() - partGap);
            }
            const bool both = m_scene.presentation.look.graphs == GraphsShown::Both;
            QPointF step;
            if (both)
                step = frame.height() > 0.9 * frame.width() ? QPointF(0, frame.height() / 2 + 4)
                                                            : QPointF(frame.width() / 2 + 4, 0);
            frame.setBottomRight(frame.bottomRight() - step);
            for (int graph = 0; graph < graphCount; ++graph) {
                if (both
                    || (m_scene.presentation.look.graphs == GraphsShown::First) == (graph == 0))
                    paintPlot(sketch, graph, frame.translated(graph * step), recording, paintCurve);
            }
        }
        paintStage(sketch, room, recording, paintCurve);
    }
    painter.restore();
}

void Figure::paintWords(Sketch &sketch, QRectF &room, double time) const
{
    if (const QFont font = m_options.captionFont(); !m_options.caption.isEmpty()) {
        sketch.paragraph(room, m_options.caption, m_palette.text, font);
        room.setTop(room.top() + Sketch::heightOf(m_options.caption, room.width(), font) + 8);
    }
    if (!m_options.parameterLine)
        return;
    const bool isSmall = m_options.isSmall();
    const QStringList inLegend(isSmall && m_options.legend ? "perturbation" : "");
    const QString line =
        parameterLine(m_scene, m_options.degrees, inLegend, isSmall)
        + (m_afterLiveEdits ? " · " + Text::tr("settings were changed during the run") : QString());
    const auto clockAt = [](double seconds) {
        return "t = " + withUnit(fixedText(seconds, 2), "s");
    };

    // A small figure has its clock at the end of the last line. The room for that is the same in
    // every frame of a video.
    const double width = room.width() - (isSmall ? 0 : 110);
    const double height = Sketch::heightOf(
        isSmall ? line + "   " + clockAt(std::max(time, 99.0)) : line, width, Sketch::font());
    const QRectF area(room.left(), room.bottom() - height, width, height);
    sketch.paragraph(area, line, m_palette.dimText, Sketch::font());
    sketch.label(room.bottomRight() - QPointF(0, QFontMetricsF(Sketch::font()).descent()),
                 Qt::AlignRight | Qt::AlignBottom, clockAt(time), m_palette.text);
    room.setBottom(area.top() - 10 * m_options.emphasis());
}

Viewport Figure::viewportIn(const QRectF &room) const
{
    const Tools &tools = m_scene.presentation.tools;
    const bool isOverlaid = m_options.instruments && m_options.view != View::Trails;
    double clearance = trailCurve(m_scene, m_palette, 1).head.glow > 0 ? 12 : 4;
    for (const Setup &setup : m_scene.physics.setups()) {
        for (int link = 0; link < setup.chain.links && m_options.view != View::Trails; ++link)
            clearance = std::max({clearance, bobRadius(m_scene, setup.chain, link) + 2,
                                  barWidth(m_scene, setup.chain, link) / 2});
    }
    const double emphasis = m_options.emphasis();
    clearance *= emphasis;
    if (m_scene.presentation.hangsFromBeam())
        return Viewport::hanging(
            m_scene, m_corners.boundingRect(),
            room.adjusted(clearance, 14 * emphasis, -clearance, -gateRoomAt(emphasis)));

    QPolygonF corners = m_corners;
    QMarginsF margins(clearance, clearance, clearance, clearance);
    const double share = std::min(room.width(), room.height());
    if (isOverlaid
        && (tools.velocity || tools.acceleration || tools.weight || tools.tension || tools.ghost))
        margins += QMarginsF(0.08, 0, 0.08, 0.2) * share;
    if (isOverlaid && tools.protractor)
        margins.setTop(0.28 * share + 30);
    if (isOverlaid && tools.ruler)
        corners << m_options.instruments->ruler(m_scene).p1()
                << m_options.instruments->ruler(m_scene).p2();
    Viewport viewport =
        Viewport::framing(corners.boundingRect(), sceneReach(m_scene.physics) / 20, room - margins);
    viewport.spacing = pivotSpacing(m_scene);
    return viewport;
}

void Figure::paintStage(Sketch &sketch, QRectF room, const Recording &recording,
                        const CurvePainter &paintCurve) const
{
    const bool trailsOnly = m_options.view == View::Trails;
    const bool hasRig = m_scene.presentation.hangsFromBeam() && !trailsOnly;
    const bool hasScaleBar = m_options.scaleBar && mayShow(m_scene, Unit::Length) && !hasRig;
    const std::optional<InstrumentPose> pose = trailsOnly ? std::nullopt : m_options.instruments;
    Curve trail = trailCurve(m_scene, m_palette, sketch.stroke(2.2));
    const bool hasTrail = m_scene.presentation.look.showTrail || trailsOnly;
    if (!hasTrail)
        trail.topSpeed = 0;

    const double keyHeight = legendRowHeight();
    const QPointF barEnd(room.right(), room.bottom() - keyHeight * 0.3);
    const double bottom = room.bottom() - (hasScaleBar ? keyHeight : 0);
    if (m_options.legend)
        paintLegend(sketch, room, hasScaleBar ? sketch.stroke(Sketch::scaleBarRoom) + 10 : 0,
                    trail);
    room.setBottom(std::min(room.bottom(), bottom));
    if (pose)
        paintMeters(sketch, room, m_scene, recording, *pose, m_options.degrees);

    StageRoom stage{.viewport = viewportIn(room),
                    .area = room,
                    .emphasis = sketch.emphasis,
                    .textSize = Sketch::textSize};
    if (m_footage) {
        sketch.painter.save();
        sketch.painter.setClipRect(room);
        paintFilm(sketch.painter, m_scene, stage.viewport,
                  m_footage->frameAt(filmTime(m_scene.real, recording.present.time())).picture);
        sketch.painter.restore();
    }
    if (hasRig)
        paintRig(sketch, room.adjusted(6, 0, -6, 0), m_scene, stage.viewport);
    if (hasRig && pose && m_scene.presentation.tools.gate)
        stage.taken = paintGateReadings(sketch, m_scene, recording, stage.viewport);
    if (!hasRig && !m_footage && m_options.background != Background::Transparent)
        trail.ground = m_palette.background.rgb();
    if (hasTrail)
        paintCurve(sketch.painter, stage.viewport.placed(trail, room), recording);
    if (!trailsOnly) {
        const Overlays overlays(m_scene, recording, pose, stage, m_options.degrees);
        paintUnderlays(sketch, overlays, m_scene);
        paintMeasured(sketch, m_scene, stage.viewport, recording.present.time());
        paintPendulums(sketch, m_scene, recording.present, stage.viewport,
                       m_footage ? opacityOverFilm : 1);
        paintOverlays(sketch, overlays, stage.viewport);
    }

    if (hasScaleBar)
        sketch.scaleBar(barEnd, stage.viewport);
}

void Figure::paintPlot(Sketch &sketch, int graph, QRectF frame, const Recording &recording,
                       const CurvePainter &paintCurve) const
{
    Chart chart = m_options.trimmed(m_graphs[graph].chart(m_scene, recording, m_options.degrees));
    frame = sketch.keyBelow(frame, chart);
    const QRectF area = Sketch::plotArea(frame, chart);
    chart.fitLanes(area.height(), Sketch::laneTitleHeight);
    sketch.chart(frame, chart);
    sketch.note(area.adjusted(6, 2, -6, 0), chart.summary, m_palette.b,
                Sketch::font(Sketch::textSize, true));
    if (const double share = chart.x.shareOf(recording.present.time());
        chart.isAgainstTime() && !chart.hasCurve() && share >= 0 && share <= 1) {
        const double x = std::lerp(area.left(), area.right(), share);
        sketch.line({x, area.top(), x, area.bottom()}, m_palette.dimText);
    }

    for (int index = 0; index < chart.curveCount() && chart.hasCurve(); ++index) {
        const LineStyle style =
            lineStyle(chart.coloursQuantities ? chart.styleOf(chart.series[index].shade) : 0);
        Curve path =
            chart.curveOf(index, m_scene, m_palette, sketch.stroke(1.6 * style.weight), area);
        for (Curve::Pen &pen : path.pens)
            pen.dash = style.dash;
        path.timeSpan.reset();
        path.life = m_graphs[graph].secondsShown(m_scene);
        paintCurve(sketch.painter, path, recording);

        const Simulation &present = recording.present;
        for (int pendulum = present.pendulums() - 1; pendulum >= 0; --pendulum) {
            const QPointF dot =
                canvasPoint(path, pointOn(path, {present.sample(), present, pendulum}));
            if (path.pens[pendulum].width == 0 || !std::isfinite(dot.x() + dot.y())
                || !path.bounds.adjusted(-1, -1, 1, 1).contains(dot))
                continue;
            if (chart.coloursQuantities)
                sketch.ring(dot, sketch.stroke(4.5), path.pens[pendulum].color, sketch.stroke(2));
            else
                sketch.bob(dot, sketch.stroke(6), pendulum);
        }
    }
}

void Figure::paintLegend(Sketch &sketch, QRectF &room, double spare, const Curve &curve) const
{
    const double keyHeight = legendRowHeight();
    const QRectF rows = room.adjusted(0, 0, -spare, 0);
    QPointF next(rows.left(), rows.bottom() - keyHeight * 0.3);
    // Each entry takes its place in the lowest row, or else begins one above.
    const auto take = [&](double width) {
        if (next.x() > rows.left() && next.x() + width > rows.right())
            next = {rows.left(), next.y() - keyHeight};
        room.setBottom(next.y() - keyHeight * 0.7);
        return std::exchange(next, next + QPointF(width + 18, 0));
    };

    if (curve.topSpeed > 0) {
        constexpr int bands = 33;
        const double width = m_options.isSmall() ? 150 : 165;
        const QPointF left = take(width);
        // Each band reaches under the next, so that no seam shows.
        for (int band = 0; band < bands; ++band)
            sketch.line({left + QPointF(width * band / bands, 0),
                         left + QPointF(std::min(width, width * (band + 2) / bands), 0)},
                        rampColor(curve.speedRamp, band / (bands - 1.0)), sketch.stroke(8));
        sketch.label(left - QPointF(0, 9), Qt::AlignBottom, Text::tr("Tip speed: 0"),
                     m_palette.text);
        sketch.label(left + QPointF(width, -9), Qt::AlignBottom | Qt::AlignRight,
                     topSpeedText(curve, m_scene), m_palette.text);
    }
    if (!m_scene.real.isEmpty() && (m_options.view == View::Stage || m_options.view == View::All)) {
        const QString name = measuredName(m_scene.real);
        const QPointF left = take(22 + Sketch::widthOf(name));
        sketch.ring(left + QPointF(8, 0), 7, m_palette.shade(measuredShade(0)), 2.5);
        sketch.label(left + QPointF(22, 0), Qt::AlignLeft, name, m_palette.text);
    }
    const QStringList differences = differencesOfTwins(m_scene, m_options.degrees);
    for (int pendulum = 0; pendulum < maxPendulums && m_scene.physics.hasB(); ++pendulum) {
        const Curve::Pen &pen = curve.pens[pendulum];
        if (pen.width == 0)
            continue;
        constexpr double wordsAt = 54;
        const double width =
            std::min(Sketch::widthOf(differences[pendulum]) + 8, rows.width() - wordsAt);
        const QPointF left = take(wordsAt + width);
        const double height = Sketch::heightOf(differences[pendulum], width, Sketch::font());
        for (double from = 0; from<26; from += pen.dash> 0 ? 2 * pen.dash : 26)
            sketch.line(
                {left + QPointF(from, 0), left + QPointF(from + (pen.dash > 0 ? pen.dash : 26), 0)},
                curve.topSpeed > 0 ? m_palette.text : QColor(pen.color), pen.width);
        sketch.bob(left + QPointF(28, 0), sketch.stroke(6), pendulum, pendulumName(pendulum));
        const QRectF words(left.x() + wordsAt, left.y() + Sketch::lineHeight / 2 - height, width,
                           height);
        sketch.paragraph(words, differences[pendulum], m_palette.text, Sketch::font());
        if (height > 1.5 * Sketch::lineHeight) {
            room.setBottom(words.top() - 6);
            next = {rows.left(), words.top() - keyHeight * 0.3};
        }
    }
}

} // namespace pendula
