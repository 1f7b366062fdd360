#include "app/drawing/Sketch.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>

#include "app/drawing/SvgText.h"
#include "app/text/Text.h"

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

double Sketch::widestLabel(const Axis &axis, const QFont &font)
{
    double widest = 0;
    for (const Axis::Tick &tick : axis.ticks)
        widest = std::max(widest, widthOf(tick.label, font));
    return widest;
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
    const double left =
        std::max(frame.left() + 2, area.left() - widestLabel(chart.upAxis(), font()) - 28);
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

QRectF Sketch::keyBelow(QRectF frame, const std::vector<KeyEntry> &entries)
{
    const QRectF across = plotArea(frame);
    frame.setBottom(frame.bottom() - heightOf(entries, across.width()));
    key({across.left(), frame.bottom(), across.width(), 0}, entries);
    return frame;
}

double Sketch::heightOf(const std::vector<KeyEntry> &entries, double width)
{
    return entries.empty() ? 0 : keyPlaces(entries, width).last().y() + lineHeight;
}

} // namespace pendula
