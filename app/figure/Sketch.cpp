#include "app/figure/Sketch.h"

#include <QTextLayout>

namespace pendula {
namespace {

/// Breaks `layout` into lines, and returns their height.
double wrap(QTextLayout &layout, double width)
{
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

} // namespace

QFont Sketch::font(int size, bool bold)
{
    QFont font(fontFamily);
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // Keeps widths in proportion at any scale.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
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
    painter.setPen(QPen(color, rim));
    painter.setBrush(hollow ? palette.background : color);
    painter.drawEllipse(centre, radius - rim / 2, radius - rim / 2);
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

QRectF Sketch::plotArea(const QRectF &frame)
{
    return frame.adjusted(62, 28, -16, -44);
}

void Sketch::axes(const QRectF &frame, const QString &title, const Axis &x, const Axis &y)
{
    const QRectF area = plotArea(frame);
    label({area.left(), frame.top() + 4}, Qt::AlignTop, title, palette.text,
          font(textSize + 2, true));
    for (const Axis::Tick &tick : x.ticks) {
        const double across = std::lerp(area.left(), area.right(), x.shareOf(tick.value));
        line({across, area.top(), across, area.bottom()}, palette.line);
        label({across, area.bottom() + 8}, Qt::AlignTop | Qt::AlignHCenter, tick.label,
              palette.dimText);
    }
    for (const Axis::Tick &tick : y.ticks) {
        const double down = std::lerp(area.bottom(), area.top(), y.shareOf(tick.value));
        line({area.left(), down, area.right(), down}, palette.line);
        label({area.left() - 6, down}, Qt::AlignRight, tick.label, palette.dimText);
    }
    label({area.center().x(), frame.bottom() - 4}, Qt::AlignBottom | Qt::AlignHCenter, x.title,
          palette.text);
    painter.save();
    painter.translate(frame.left() + 2, area.center().y());
    painter.rotate(-90);
    label({}, Qt::AlignTop | Qt::AlignHCenter, y.title, palette.text);
    painter.restore();
}

} // namespace pendula
