// How a Sketch draws the title, the axes and the key of a chart.

#include "app/drawing/Sketch.h"

namespace pendula {
namespace {

constexpr double roomyWidth = 480; ///< A narrower plot has no wider margins than its words need.
constexpr double titleHeight = 28;
constexpr double belowPlot = 42; ///< The ticks and the title of the lower axis take this.
constexpr double keyStroke = 32; ///< This includes the gap after the stroke.

/// Gives where each entry of a key begins, from the key's top left.
QPolygonF keyPlaces(const std::vector<KeyEntry> &entries, double width)
{
    QPolygonF places;
    QPointF next;
    for (const KeyEntry &entry : entries) {
        const double wanted = keyStroke + Sketch::widthOf(entry.label);
        if (next.x() > 0 && next.x() + wanted > width)
            next = {0, next.y() + Sketch::lineHeight};
        places << next;
        next.rx() += wanted + 14;
    }
    return places;
}

} // namespace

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

QMarginsF Sketch::plotMargins(double width, const Chart &chart)
{
    const double top = chart.title.isEmpty() ? 6 : titleHeight;
    if (width >= roomyWidth) // The left has room for the title and a label such as −1.5×10⁻¹².
        return {84, top, 16, belowPlot + 2};
    const double lastLabel = chart.x.ticks.empty() ? 0 : widthOf(chart.x.ticks.back().label);
    return {widestLabel(chart.upAxis(), font()) + (chart.laneCount() > 0 ? 10 : 28), top,
            std::max(4.0, lastLabel / 2), belowPlot};
}

QRectF Sketch::plotArea(const QRectF &frame, const Chart &chart)
{
    const QRectF room = frame - plotMargins(frame.width(), chart);
    const double spare = chart.square ? (room.width() - room.height()) / 2 : 0;
    return room - (spare > 0 ? QMarginsF(spare, 0, spare, 0) : QMarginsF(0, -spare, 0, -spare));
}

void Sketch::chart(const QRectF &frame, const Chart &chart)
{
    titleAndAxes(frame, chart);
    if (chart.message.isEmpty())
        marks(plotArea(frame, chart), chart);
}

void Sketch::titleAndAxes(const QRectF &frame, const Chart &chart)
{
    const QRectF area = plotArea(frame, chart);
    const QFont titleFont = fitted(font(textSize + 2, true), chart.title, frame.width());
    label({std::min(area.left(), frame.right() - widthOf(chart.title, titleFont)),
           area.top() - titleHeight + 4},
          Qt::AlignTop, chart.title, palette.text, titleFont);
    if (!chart.message.isEmpty()) {
        paragraph(area, chart.message, palette.dimText, font());
        return;
    }
    const double left =
        std::max(frame.left(), area.left() - widestLabel(chart.upAxis(), font()) - 28);
    axes(area, chart, {left, area.bottom() + belowPlot - 4}, font());
}

void Sketch::axes(const QRectF &area, const Chart &chart, QPointF titles, const QFont &font)
{
    const Axis up = chart.upAxis();
    const auto across = [&](double place) {
        return std::lerp(area.left(), area.right(), chart.x.shareOf(place));
    };
    const auto down = [&](double place) {
        return std::lerp(area.bottom(), area.top(), up.shareOf(place));
    };
    // On paper the axes are strong and the grid is faint, as in a journal.
    const QColor faint = mixed(ground.rgb(), palette.line.rgb(), Palette::minorGridStrength);
    const QColor grid = isPaper ? faint : palette.line;
    const QColor frame = isPaper ? palette.text : palette.line;
    const QColor words = isPaper ? palette.text : palette.dimText;
    const double tickLength = isPaper ? 4.5 : 3;

    const Axis along = thinned(chart.x, area.width(), font);
    for (const double place : along.minorPlaces()) {
        const QPointF foot(across(place), area.bottom());
        line({foot, isPaper ? foot + QPointF(0, 2.5) : QPointF(foot.x(), area.top())},
             isPaper ? frame : faint);
    }
    for (const double place : chart.minorUpPlaces()) {
        const QPointF foot(area.left(), down(place));
        line({foot, isPaper ? foot - QPointF(2.5, 0) : QPointF(area.right(), foot.y())},
             isPaper ? frame : faint);
    }

    for (const Axis::Tick &tick : along.ticks) {
        const double at = across(tick.place);
        line({at, area.top(), at, area.bottom()}, grid);
        line({at, area.bottom(), at, area.bottom() + tickLength}, frame);
        label({at, area.bottom() + 9}, Qt::AlignTop | Qt::AlignHCenter, tick.label, words, font);
    }
    // A label is left out where it would run into the one before.
    double clearFrom = qInf();
    for (const Axis::Tick &tick : up.ticks) {
        const double at = down(tick.place);
        line({area.left(), at, area.right(), at}, grid);
        line({area.left() - tickLength, at, area.left(), at}, frame);
        if (at > clearFrom)
            continue;
        label({area.left() - 7, at}, Qt::AlignRight, tick.label, words, font);
        clearFrom = at - font.pixelSize();
    }
    line({area.topLeft(), area.bottomLeft()}, frame);
    line({area.bottomLeft(), area.bottomRight()}, frame);

    label({area.center().x(), titles.y()}, Qt::AlignBottom | Qt::AlignHCenter, chart.x.title(),
          words, fitted(font, chart.x.title(), area.width() + 30));
    upwardLabel({titles.x(), area.center().y()}, up.title(), words,
                fitted(font, up.title(), area.height() + 30));
}

QRectF Sketch::keyBelow(QRectF frame, const Chart &chart)
{
    if (chart.key.empty())
        return frame;
    const double left = frame.width() < roomyWidth ? frame.left() : plotArea(frame, chart).left();
    const QPolygonF places = keyPlaces(chart.key, frame.right() - left);
    frame.setBottom(frame.bottom() - places.last().y() - lineHeight);
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QPointF start = QPointF(left, frame.bottom() + lineHeight / 2 + 2) + places[index];
        keySample({start, start + QPointF(keyStroke - 6, 0)}, chart, chart.key[index].shade);
        label(start + QPointF(keyStroke, 0), Qt::AlignLeft, chart.key[index].label, palette.text);
    }
    return frame;
}

} // namespace pendula
