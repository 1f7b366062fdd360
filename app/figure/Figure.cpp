#include "app/figure/Figure.h"

#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

using View = FigureOptions::View;
using Background = FigureOptions::Background;

constexpr double pageMargin = 28;
constexpr double keyHeight = 34; ///< Of the row for the legend and the scale bar.

void paintPendulums(Sketch &sketch, const Scene &scene, const Simulation &present,
                    const Viewport &viewport)
{
    for (int pendulum = present.pendulums() - 1; pendulum >= 0; --pendulum) {
        if (!scene.shows(pendulum))
            continue;
        const Chain &chain = present.run(pendulum).chain();
        const std::vector<QLineF> rods = viewport.rods(chain, present.run(pendulum).state());
        for (int link = 0; link < chain.links && scene.look.showRods; ++link)
            sketch.line(rods[link],
                        pendulum == pendulumA ? sketch.palette.text : sketch.palette.dimText,
                        pendulum == pendulumA ? 3.5 : 2.5);
        sketch.ring(viewport.pivot, 5, sketch.palette.text, 2.5);
        for (int link = 0; link < chain.links; ++link) {
            const bool lettered = link == chain.links - 1 && scene.hasB();
            sketch.bob(rods[link].p2(), bobRadius(scene, chain, link), pendulum,
                       lettered ? pendulumName(pendulum) : QString());
        }
    }
}

} // namespace

Palette FigureOptions::palette() const
{
    if (background == Background::Dark)
        return paletteOf(ThemeName::Dark);
    Palette paper = paletteOf(ThemeName::Light);
    paper.background = Qt::white;
    return paper;
}

Figure::Figure(Scene scene, const FigureOptions &options, bool afterLiveEdits)
    : m_scene(std::move(scene)), m_options(options), m_afterLiveEdits(afterLiveEdits),
      m_palette(options.palette())
{
    m_options.caption = printable(options.caption);
}

void Figure::include(const Recording &recording, double from, double to)
{
    for (auto graph = static_cast<int>(m_graphs.size()); graph < graphCount; ++graph)
        m_graphs.emplace_back(m_scene, graph, recording.history.checkpointAt(from));
    m_start = std::min(m_start, from);
    for (Graph &graph : m_graphs) {
        graph.include(recording, from, to);
        graph.spanTimes(m_start, to);
    }

    const bool tipOnly = m_options.view == View::Trails;
    QPolygonF points = tipOnly ? m_corners : m_corners << QPointF();
    recording.visit(from, to, [&](const Sample &sample, const Simulation &conditions) {
        for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
            const Chain &chain = conditions.run(pendulum).chain();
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
    const double scale = std::min(size.width(), size.height()) / Sketch::shortSide;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);

    Sketch sketch(painter, m_palette);
    QRectF room =
        QRectF({}, size / scale) - QMarginsF(pageMargin, pageMargin, pageMargin, pageMargin);
    paintWords(sketch, room, recording.present.time());
    if (m_options.view == View::Plot || m_options.view == View::SecondPlot) {
        if (m_options.legend && m_scene.hasB()) {
            room.setBottom(room.bottom() - keyHeight);
            paintLegend(sketch, room.bottomLeft() + QPointF(0, keyHeight * 0.7),
                        plainCurve(m_scene, m_palette, 2));
        }
        paintPlot(sketch, m_options.view == View::Plot ? 0 : 1, room, recording, paintCurve);
    } else {
        if (m_options.view == View::All) {
            QRectF frame = room;
            if (room.width() > room.height()) {
                frame.setLeft(room.left() + room.width() * 0.57);
                room.setRight(frame.left() - pageMargin / 2);
            } else {
                frame.setTop(room.top() + room.height() * 0.6);
                room.setBottom(frame.top() - pageMargin / 2);
            }
            const bool stacked = frame.height() > 0.9 * frame.width();
            const QPointF step =
                stacked ? QPointF(0, frame.height() / 2 + 4) : QPointF(frame.width() / 2 + 4, 0);
            frame.setBottomRight(frame.bottomRight() - step);
            for (int graph = 0; graph < graphCount; ++graph)
                paintPlot(sketch, graph, frame.translated(graph * step), recording, paintCurve);
        }
        paintStage(sketch, room, recording, paintCurve);
    }
    painter.restore();
}

void Figure::paintWords(Sketch &sketch, QRectF &room, double time) const
{
    if (const QFont font = Sketch::font(20, true); !m_options.caption.isEmpty()) {
        sketch.paragraph(room, m_options.caption, m_palette.text, font);
        room.setTop(room.top() + Sketch::heightOf(m_options.caption, room.width(), font) + 8);
    }
    if (m_options.parameterLine) {
        constexpr double clockWidth = 110;
        const QString line =
            parameterLine(m_scene, m_options.degrees)
            + (m_afterLiveEdits ? " · " + Text::tr("settings were changed during the run")
                                : QString());
        const double height = Sketch::heightOf(line, room.width() - clockWidth, Sketch::font());
        const QRectF area(room.left(), room.bottom() - height, room.width() - clockWidth, height);
        sketch.paragraph(area, line, m_palette.dimText, Sketch::font());
        sketch.label(room.bottomRight() - QPointF(0, 4), Qt::AlignRight | Qt::AlignBottom,
                     "t = " + withUnit(fixedText(time, 2), "s"), m_palette.text);
        room.setBottom(area.top() - 10);
    }
}

void Figure::paintStage(Sketch &sketch, QRectF room, const Recording &recording,
                        const CurvePainter &paintCurve) const
{
    const QPointF keyLeft(room.left(), room.bottom() - keyHeight * 0.3);
    if (m_options.legend || m_options.scaleBar)
        room.setBottom(room.bottom() - keyHeight);

    double clearance = 4;
    for (const Setup &setup : m_scene.setups()) {
        for (int link = 0; link < setup.chain.links && m_options.view != View::Trails; ++link)
            clearance = std::max(clearance, bobRadius(m_scene, setup.chain, link) + 2);
    }
    const Viewport viewport =
        Viewport::framing(m_corners.boundingRect(), sceneReach(m_scene) / 20,
                          room.adjusted(clearance, clearance, -clearance, -clearance));

    Curve trail = trailCurve(m_scene, m_palette, 2);
    trail.toCanvas = viewport.toCanvas();
    trail.bounds = room;
    if (m_scene.look.showTrail || m_options.view == View::Trails)
        paintCurve(sketch.painter, trail, recording);
    else
        trail.topSpeed = 0;
    if (m_options.view != View::Trails)
        paintPendulums(sketch, m_scene, recording.present, viewport);

    if (m_options.legend)
        paintLegend(sketch, keyLeft, trail);
    if (m_options.scaleBar && mayShow(m_scene, Unit::Length)) {
        const double metres = viewport.scaleBarLength(100);
        const QLineF bar(room.right() - metres * viewport.scale, keyLeft.y(), room.right(),
                         keyLeft.y());
        sketch.line(bar, m_palette.text, 1.5);
        for (const QPointF end : {bar.p1(), bar.p2()})
            sketch.line({end - QPointF(0, 4), end + QPointF(0, 4)}, m_palette.text, 1.5);
        sketch.label(bar.center() - QPointF(0, 7), Qt::AlignHCenter | Qt::AlignBottom,
                     scaleBarText(metres), m_palette.text);
    }
}

void Figure::paintPlot(Sketch &sketch, int graph, const QRectF &frame, const Recording &recording,
                       const CurvePainter &paintCurve) const
{
    const Chart chart =
        m_graphs[graph].chart(m_scene, recording, m_options.kept[graph], m_options.degrees);
    sketch.chart(frame, chart);
    sketch.note(Sketch::plotArea(frame).adjusted(6, 2, -6, 0), chart.summary, m_palette.b,
                Sketch::font(Sketch::textSize, true));
    if (!chart.hasCurve())
        return;
    Curve path = chart.placed(plainCurve(m_scene, m_palette, 1.6), Sketch::plotArea(frame));
    // A picture shows the same stretch of time in each of its parts.
    path.timeSpan.reset();
    path.life = std::min(m_scene.look.persistence, History::keptSeconds);
    paintCurve(sketch.painter, path, recording);

    const Simulation &present = recording.present;
    for (int pendulum = present.pendulums() - 1; pendulum >= 0; --pendulum) {
        const QPointF dot = canvasPoint(path, pointOn(path, {present.sample(), present, pendulum}));
        if (path.pens[pendulum].width > 0 && std::isfinite(dot.x() + dot.y()))
            sketch.bob(dot, 6, pendulum);
    }
}

void Figure::paintLegend(Sketch &sketch, QPointF left, const Curve &curve) const
{
    if (curve.topSpeed > 0) {
        constexpr int bands = 33;
        constexpr double width = 165;
        // Each band reaches under the next, so that no seam shows.
        for (int band = 0; band < bands; ++band)
            sketch.line({left + QPointF(width * band / bands, 0),
                         left + QPointF(std::min(width, width * (band + 2) / bands), 0)},
                        rampColor(curve.speedRamp, band / (bands - 1.0)), 8);
        sketch.label(left - QPointF(0, 9), Qt::AlignBottom, Text::tr("Tip speed: 0"),
                     m_palette.text);
        sketch.label(left + QPointF(width, -9), Qt::AlignBottom | Qt::AlignRight,
                     topSpeedText(curve, m_scene), m_palette.text);
        left.rx() += width + 18;
    }
    for (int pendulum = 0; pendulum < maxPendulums && m_scene.hasB(); ++pendulum) {
        if (const Curve::Pen pen = curve.pens[pendulum]; pen.width > 0) {
            sketch.line({left, left + QPointF(26, 0)},
                        curve.topSpeed > 0 ? m_palette.text : QColor(pen.color), pen.width);
            sketch.bob(left + QPointF(28, 0), 6, pendulum, pendulumName(pendulum));
            left.rx() += 60;
        }
    }
}

} // namespace pendula
