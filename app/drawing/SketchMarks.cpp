// How a Sketch draws the marks of a chart.

#include "app/drawing/Sketch.h"

#include <QPainterPath>

namespace pendula {
namespace {

QColor colorOf(const ChartMark &mark, const Palette &palette)
{
    switch (mark.style) {
    case ChartMark::Style::Specks:
        return palette.measures[mark.shade % palette.measures.size()];
    case ChartMark::Style::Rings:
        return mark.shade > 0 ? palette.shade(mark.shade) : palette.a;
    case ChartMark::Style::Kept:
        return mark.label.isEmpty() ? palette.dimText : palette.shade(mark.shade);
    case ChartMark::Style::Theory:
    case ChartMark::Style::Bars:
        return palette.text;
    case ChartMark::Style::Fit:
    case ChartMark::Style::Crosses:
        return palette.b;
    default:
        return palette.a;
    }
}

/// A broken line that joins each pair of `ends`, and has a cap across each end.
QPolygonF errorBars(const QPolygonF &ends)
{
    QPolygonF strokes;
    for (int index = 0; index + 1 < ends.size(); index += 2) {
        const QPointF from = ends[index];
        const QPointF to = ends[index + 1];
        const QPointF cap = from.x() == to.x() ? QPointF(4, 0) : QPointF(0, 4);
        for (const QLineF &stroke :
             {QLineF(from, to), {from - cap, from + cap}, {to - cap, to + cap}})
            strokes << stroke.p1() << stroke.p2() << QPointF(NAN, NAN);
    }
    return strokes;
}

/// Unlike QRectF::contains, false for NaN.
bool isInside(QPointF point, const QRectF &area)
{
    return std::isfinite(point.x() + point.y()) && area.contains(point);
}

/// Cut here, since the SVG writer ignores a painter's clip.
QPainterPath clippedPath(const QPolygonF &points, const QRectF &area)
{
    QPainterPath path;
    for (qsizetype index = 1; index < points.size(); ++index) {
        QLineF line(points[index - 1], points[index]);
        if (!clip(line, area))
            continue;
        if (path.elementCount() == 0 || path.currentPosition() != line.p1())
            path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return path;
}

} // namespace

void Sketch::marks(const QRectF &plot, const Chart &chart)
{
    for (int lane = 0; lane < chart.laneCount(); ++lane) {
        const double gap = chart.laneGap * plot.height();
        const QRectF strip(plot.left() - 1, chart.laneArea(plot, lane).top() - gap + 1,
                           plot.width() + 2, gap - 2);
        const int shade = std::ranges::find(chart.series, lane, &ChartSeries::lane)->shade;
        painter.fillRect(strip.adjusted(0, lane == 0 ? -2 : 0, 0, 0), ground);
        label({plot.left(), strip.bottom() - std::min(5.0, gap / 5)}, Qt::AlignBottom,
              chart.lane(lane).title(),
              chart.coloursQuantities ? palette.shade(shade) : palette.text,
              font(std::clamp(qRound(gap) - 4, 6, textSize), true));
    }

    const Curve placed = chart.placed({}, plot);
    const QRectF area = placed.bounds;
    const bool hasBars = std::ranges::find(chart.marks, ChartMark::Style::Bars, &ChartMark::style)
                         != chart.marks.end();
    std::vector<std::pair<const ChartMark *, QPointF>> tops;
    for (const ChartMark &mark : chart.marks) {
        const QColor color = colorOf(mark, palette);
        QPolygonF points;
        for (const QPointF point : mark.points)
            points << canvasPoint(placed, point);

        const QRectF generous = area.adjusted(-1, -1, 1, 1);
        if (mark.style == ChartMark::Style::Dots || mark.style == ChartMark::Style::Rings) {
            for (const QPointF point : points) {
                if (!isInside(point, generous))
                    continue;
                if (mark.style == ChartMark::Style::Rings)
                    ring(point, points.size() > 100 ? 2 : 3.5, color, 1.5);
                else
                    bob(point, points.size() > 100 ? 2.5 : (hasBars ? 3 : 4.5), pendulumA);
            }
        } else if (mark.style == ChartMark::Style::Bars) {
            painter.strokePath(clippedPath(errorBars(points), area), QPen(color, 1.2));
        } else if (mark.style == ChartMark::Style::Crosses) {
            for (const QPointF point : points) {
                for (const QPointF arm : {QPointF(2.5, 2.5), QPointF(2.5, -2.5)}) {
                    if (isInside(point, generous))
                        line({point - arm, point + arm}, color, 1.2);
                }
            }
        } else if (mark.style == ChartMark::Style::Specks) {
            points.removeIf([&](QPointF point) { return !isInside(point, area); });
            specks(points, color);
        } else {
            const bool dashed = mark.style == ChartMark::Style::Theory;
            painter.strokePath(clippedPath(points, area),
                               QPen(color, mark.style == ChartMark::Style::Kept ? 1.2 : 1.8,
                                    dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                                    Qt::BevelJoin));
        }

        points.removeIf([&](QPointF point) { return !isInside(point, generous); });
        if (!mark.label.isEmpty() && !points.isEmpty() && mark.style != ChartMark::Style::Kept)
            tops.emplace_back(&mark, std::ranges::min(points, {}, &QPointF::y));
    }

    // Last, and each on a patch of the ground, so that no line runs through one. It stands beside
    // its mark's highest point, within the plot, and below any label that is in the way.
    QList<QRectF> labels;
    for (const auto &[mark, top] : tops) {
        QRectF box(0, std::max(top.y() - lineHeight, area.top()), widthOf(mark->label),
                   lineHeight - 4);
        const bool fitsRight = top.x() + box.width() + 8 < area.right();
        const double left = mark->style == ChartMark::Style::Fit || !fitsRight
                                ? top.x() - box.width() - 6
                                : top.x() + 6;
        box.moveLeft(std::max(area.left(), left));
        while (
            std::ranges::any_of(labels, [&](const QRectF &other) { return other.intersects(box); }))
            box.translate(0, 4);
        labels << box;
        painter.fillRect(box.adjusted(-2, 0, 2, 0), ground);
        label({box.left(), box.center().y()}, Qt::AlignLeft, mark->label,
              mark->style == ChartMark::Style::Dots ? palette.text : colorOf(*mark, palette));
    }
}

} // namespace pendula
