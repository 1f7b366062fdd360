#include "app/figure/Sketch.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>

#include "app/figure/SvgText.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

/// Breaks `layout` into lines, and returns their height. Its characters keep their places.
double wrap(QTextLayout &layout, double width)
{
    layout.setText(withUnitsAttached(layout.text()).replace(u'\n', QChar::LineSeparator));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

QColor colorOf(const Mark &mark, const Palette &palette)
{
    switch (mark.style) {
    case Mark::Style::Specks:
        return palette.measures[mark.shade % palette.measures.size()];
    case Mark::Style::Rings:
        return mark.shade > 0 ? palette.shade(mark.shade) : palette.a;
    case Mark::Style::Kept:
        return mark.label.isEmpty() ? palette.dimText : palette.shade(mark.shade);
    case Mark::Style::Theory:
    case Mark::Style::Bars:
        return palette.text;
    case Mark::Style::Fit:
    case Mark::Style::Crosses:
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

constexpr double keyStroke = 22; ///< With the gap after it.

/// Where each entry of a key begins, from the key's top left.
QPolygonF keyPlaces(const std::vector<KeyEntry> &entries, double width)
{
    QPolygonF places;
    QPointF next;
    for (const KeyEntry &entry : entries) {
        const double wanted = keyStroke + Sketch::widthOf(entry.label);
        if (next.x() > 0 && next.x() + wanted > width)
            next = {0, next.y() + Sketch::lineHeight};
        places << next;
        next.rx() += wanted + 16;
    }
    return places;
}

} // namespace

QRectF Sketch::roomOn(QSizeF page)
{
    const double margin =
        std::min(pageMargin, std::round(0.047 * std::min(page.width(), page.height())));
    return QRectF({}, page).adjusted(margin, margin, -margin, -margin);
}

QFont Sketch::font(int size, bool bold)
{
    QFont font(fontFamily);
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // Keeps widths in proportion at any scale.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont Sketch::fitted(QFont font, const QString &text, double width)
{
    constexpr int smallest = 7;
    while (font.pixelSize() > smallest && widthOf(text, font) > width)
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

double Sketch::widthOf(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

double Sketch::heightOf(const QString &text, double width, const QFont &font)
{
    QTextLayout layout(text, font);
    return text.isEmpty() ? 0 : wrap(layout, width);
}

void Sketch::label(QPointF point, Qt::Alignment anchor, const QString &text, const QColor &color,
                   const QFont &font)
{
    const double width = widthOf(text, font);
    const double height = QFontMetricsF(font).capHeight();
    const double left =
        anchor & Qt::AlignRight ? width : (anchor & Qt::AlignHCenter ? width / 2 : 0);
    const double below =
        anchor & Qt::AlignTop ? height : (anchor & Qt::AlignBottom ? 0 : height / 2);
    painter.setFont(font);
    painter.setPen(color);
    if (painter.paintEngine()->type() == QPaintEngine::SVG)
        painter.drawText(point + QPointF(0, below), svgStandIn(text, anchor));
    else
        painter.drawText(point + QPointF(-left, below), text);
}

void Sketch::paragraph(const QRectF &area, const QString &text, const QColor &color,
                       const QFont &font)
{
    QTextLayout layout(text, font);
    wrap(layout, area.width());
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine row = layout.lineAt(index);
        label(area.topLeft() + QPointF(0, row.y() + row.ascent()), Qt::AlignBottom,
              text.mid(row.textStart(), row.textLength()).trimmed(), color, font);
    }
}

void Sketch::note(const QRectF &area, const QString &text, const QColor &color, const QFont &font)
{
    QTextLayout layout(text, font);
    wrap(layout, area.width());
    for (int index = 0; index < layout.lineCount() && !text.isEmpty(); ++index)
        painter.fillRect(layout.lineAt(index).naturalTextRect().translated(area.topLeft()), ground);
    paragraph(area, text, color, font);
}

void Sketch::line(const QLineF &line, const QColor &color, double width)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

void Sketch::bob(QPointF centre, double radius, int pendulum, const QString &letter)
{
    const QColor color = palette.pendulum(pendulum);
    const bool hollow = pendulum == pendulumB;
    const double rim = std::min(3.0, radius / 3);
    if (hollow) {
        ring(centre, radius - rim / 2, color, rim);
    } else {
        QRadialGradient ball(centre - QPointF(radius, radius) * 0.35, 1.4 * radius);
        ball.setStops(
            {{0, mixed(color.rgb(), 0xffffff, 0.6)}, {0.5, color}, {1, color.darker(150)}});
        painter.setPen(QPen(palette.background, 1));
        painter.setBrush(ball);
        painter.drawEllipse(centre, radius + 0.5, radius + 0.5);
    }
    if (letter.isEmpty())
        return;
    if (radius >= 10)
        label(centre, Qt::AlignCenter, letter, hollow ? color : palette.background,
              font(textSize + 1, true));
    else
        label(centre + QPointF(radius + 3, 0), Qt::AlignLeft, letter, color,
              font(textSize + 1, true));
}

void Sketch::ring(QPointF centre, double radius, const QColor &color, double width)
{
    painter.setPen(QPen(color, width));
    painter.setBrush(palette.background);
    painter.drawEllipse(centre, radius, radius);
}

void Sketch::hoop(QPointF centre, double radius, const QColor &color, double width)
{
    painter.setPen(QPen(color, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void Sketch::specks(const QPolygonF &centres, const QColor &color)
{
    constexpr double side = 1.3;
    // Of whole pixels, which is many times faster; and so all come out the same size.
    const double scale = painter.deviceTransform().m11();
    const QSizeF size = QSizeF(1, 1) * std::max(1.0, std::round(side * scale)) / scale;
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF centre : centres) {
        const QRectF speck(centre - QPointF(size.width(), size.height()) / 2, size);
        if (isRaster)
            painter.fillRect(speck, color);
        else
            path.addRect(speck);
    }
    painter.fillPath(path, color);
    painter.restore();
}

void Sketch::scaleBar(QPointF rightEnd, const Viewport &viewport)
{
    const double metres = viewport.scaleBarLength(scaleBarRoom);
    const QLineF bar(rightEnd - QPointF(metres * viewport.scale, 0), rightEnd);
    line(bar, palette.text, 1.5);
    for (const QPointF end : {bar.p1(), bar.p2()})
        line({end - QPointF(0, 4), end + QPointF(0, 4)}, palette.text, 1.5);
    label(bar.center() - QPointF(0, 7), Qt::AlignHCenter | Qt::AlignBottom, scaleBarText(metres),
          palette.text);
}

Axis Sketch::thinned(Axis axis, double length, const QFont &font)
{
    const auto isCrowded = [&](const Axis::Tick &left, const Axis::Tick &right) {
        return (axis.shareOf(right.place) - axis.shareOf(left.place)) * length
               < (widthOf(left.label, font) + widthOf(right.label, font) + font.pixelSize()) / 2;
    };
    while (length > 0 && std::ranges::adjacent_find(axis.ticks, isCrowded) != axis.ticks.end()) {
        // Every other one goes, and zero stays.
        const auto zero = std::ranges::find(axis.ticks, 0.0, &Axis::Tick::place);
        auto count = zero == axis.ticks.end() ? 0 : zero - axis.ticks.begin();
        std::erase_if(axis.ticks, [&](const Axis::Tick &) { return count++ % 2 != 0; });
    }
    return axis;
}

QRectF Sketch::plotArea(const QRectF &frame)
{
    // The left has room for the title and a label such as −1.5×10⁻¹².
    return frame.adjusted(84, 28, -16, -44);
}

void Sketch::chart(const QRectF &frame, const Chart &chart)
{
    const QRectF area = plotArea(frame);
    const QFont titleFont = fitted(font(textSize + 2, true), chart.title, frame.width());
    label({std::min(area.left(), frame.right() - widthOf(chart.title, titleFont)), frame.top() + 4},
          Qt::AlignTop, chart.title, palette.text, titleFont);
    if (!chart.message.isEmpty()) {
        paragraph(area, chart.message, palette.dimText, font());
        return;
    }
    double widestLabel = 0;
    const Axis up = chart.upAxis();
    for (const Axis::Tick &tick : up.ticks)
        widestLabel = std::max(widestLabel, widthOf(tick.label));
    const double left = std::max(frame.left() + 2, area.left() - widestLabel - 28);
    axes(area, chart, {left, frame.bottom() - 4}, palette.text, font());
    marks(area, chart);
}

void Sketch::axes(const QRectF &area, const Chart &chart, QPointF titles, const QColor &titleColor,
                  const QFont &font)
{
    const Axis up = chart.upAxis();
    const auto across = [&](double place) {
        return std::lerp(area.left(), area.right(), chart.x.shareOf(place));
    };
    const auto down = [&](double place) {
        return std::lerp(area.bottom(), area.top(), up.shareOf(place));
    };
    const QColor faint = mixed(ground.rgb(), palette.line.rgb(), Palette::minorGridStrength);
    const Axis along = thinned(chart.x, area.width(), font);
    for (const double place : along.minorPlaces())
        line({across(place), area.top(), across(place), area.bottom()}, faint);
    for (const double place : chart.minorUpPlaces())
        line({area.left(), down(place), area.right(), down(place)}, faint);

    for (const Axis::Tick &tick : along.ticks) {
        const double at = across(tick.place);
        line({at, area.top(), at, area.bottom() + 3}, palette.line);
        label({at, area.bottom() + 9}, Qt::AlignTop | Qt::AlignHCenter, tick.label, palette.dimText,
              font);
    }
    // A label is left out where it would run into the one before.
    double clearFrom = qInf();
    for (const Axis::Tick &tick : up.ticks) {
        const double at = down(tick.place);
        line({area.left() - 3, at, area.right(), at}, palette.line);
        if (at > clearFrom)
            continue;
        label({area.left() - 7, at}, Qt::AlignRight, tick.label, palette.dimText, font);
        clearFrom = at - font.pixelSize();
    }
    line({area.topLeft(), area.bottomLeft()}, palette.line);
    line({area.bottomLeft(), area.bottomRight()}, palette.line);

    label({area.center().x(), titles.y()}, Qt::AlignBottom | Qt::AlignHCenter, chart.x.title(),
          titleColor, fitted(font, chart.x.title(), area.width() + 30));
    painter.save();
    painter.translate(titles.x(), area.center().y());
    painter.rotate(-90);
    label({}, Qt::AlignTop | Qt::AlignHCenter, up.title(), titleColor,
          fitted(font, up.title(), area.height() + 30));
    painter.restore();
}

void Sketch::key(const QRectF &area, const std::vector<KeyEntry> &entries)
{
    const QPolygonF places = keyPlaces(entries, area.width());
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QPointF left = area.topLeft() + places[index] + QPointF(0, lineHeight / 2);
        line({left, left + QPointF(keyStroke - 6, 0)}, palette.shade(entries[index].shade), 3);
        label(left + QPointF(keyStroke, 0), Qt::AlignLeft, entries[index].label, palette.text);
    }
}

double Sketch::heightOf(const std::vector<KeyEntry> &entries, double width)
{
    return entries.empty() ? 0 : keyPlaces(entries, width).last().y() + lineHeight;
}

void Sketch::marks(const QRectF &plot, const Chart &chart)
{
    for (int lane = 0; lane < std::ssize(chart.lanes); ++lane) {
        const double gap = chart.laneGap * plot.height();
        const QRectF strip(plot.left() - 1, chart.laneArea(plot, lane).top() - gap + 1,
                           plot.width() + 2, gap - 2);
        const int shade = std::ranges::find(chart.series, lane, &Series::lane)->shade;
        painter.fillRect(strip.adjusted(0, lane == 0 ? -2 : 0, 0, 0), ground);
        label({plot.left(), strip.bottom() - std::min(5.0, gap / 5)}, Qt::AlignBottom,
              chart.lanes[lane].title(),
              chart.coloursQuantities ? palette.shade(shade) : palette.text,
              font(std::clamp(qRound(gap) - 4, 6, textSize), true));
    }

    const Curve placed = chart.placed({}, plot);
    const QRectF area = placed.bounds;
    const bool hasBars =
        std::ranges::find(chart.marks, Mark::Style::Bars, &Mark::style) != chart.marks.end();
    std::vector<std::pair<const Mark *, QPointF>> tops;
    for (const Mark &mark : chart.marks) {
        const QColor color = colorOf(mark, palette);
        QPolygonF points;
        for (const QPointF point : mark.points)
            points << canvasPoint(placed, point);

        const QRectF generous = area.adjusted(-1, -1, 1, 1);
        if (mark.style == Mark::Style::Dots || mark.style == Mark::Style::Rings) {
            for (const QPointF point : points) {
                if (!isInside(point, generous))
                    continue;
                if (mark.style == Mark::Style::Rings)
                    ring(point, points.size() > 100 ? 2 : 3.5, color, 1.5);
                else
                    bob(point, points.size() > 100 ? 2.5 : (hasBars ? 3 : 4.5), pendulumA);
            }
        } else if (mark.style == Mark::Style::Bars) {
            painter.strokePath(clippedPath(errorBars(points), area), QPen(color, 1.2));
        } else if (mark.style == Mark::Style::Crosses) {
            for (const QPointF point : points) {
                for (const QPointF arm : {QPointF(2.5, 2.5), QPointF(2.5, -2.5)}) {
                    if (isInside(point, generous))
                        line({point - arm, point + arm}, color, 1.2);
                }
            }
        } else if (mark.style == Mark::Style::Specks) {
            points.removeIf([&](QPointF point) { return !isInside(point, area); });
            specks(points, color);
        } else {
            const bool dashed = mark.style == Mark::Style::Theory;
            painter.strokePath(clippedPath(points, area),
                               QPen(color, mark.style == Mark::Style::Kept ? 1.2 : 1.8,
                                    dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                                    Qt::BevelJoin));
        }

        points.removeIf([&](QPointF point) { return !isInside(point, generous); });
        if (!mark.label.isEmpty() && !points.isEmpty() && mark.style != Mark::Style::Kept)
            tops.emplace_back(&mark, std::ranges::min(points, {}, &QPointF::y));
    }

    // Last, and each on a patch of the ground, so that no line runs through one. It stands beside
    // its mark's highest point, within the plot, and below any label that is in the way.
    QList<QRectF> labels;
    for (const auto &[mark, top] : tops) {
        QRectF box(0, std::max(top.y() - lineHeight, area.top()), widthOf(mark->label),
                   lineHeight - 4);
        const bool fitsRight = top.x() + box.width() + 8 < area.right();
        const double left =
            mark->style == Mark::Style::Fit || !fitsRight ? top.x() - box.width() - 6 : top.x() + 6;
        box.moveLeft(std::max(area.left(), left));
        while (
            std::ranges::any_of(labels, [&](const QRectF &other) { return other.intersects(box); }))
            box.translate(0, 4);
        labels << box;
        painter.fillRect(box.adjusted(-2, 0, 2, 0), ground);
        label({box.left(), box.center().y()}, Qt::AlignLeft, mark->label,
              mark->style == Mark::Style::Dots ? palette.text : colorOf(*mark, palette));
    }
}

} // namespace pendula
