#include "app/drawing/Sketch.h"

#include <QPaintEngine>
#include <QTextLayout>

#include "app/drawing/SvgText.h"
#include "app/drawing/Symbols.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

/// Breaks `layout` into lines, and returns their height. Its characters keep their places.
double wrap(QTextLayout &layout, double width)
{
    // A line may end after a slash, as in m/s², but not after a backslash, which is as wide.
    static const QRegularExpression slashInUnit(R"((?<=\S)/(?=\S))");
    layout.setText(withUnitsAttached(layout.text())
                       .replace(slashInUnit, R"(\)")
                       .replace(u'\n', QChar::LineSeparator));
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

QFont fontOf(const TextRun &run, QFont font)
{
    font.setItalic(run.isSymbol);
    return font;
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
    double width = 0;
    for (const TextRun &run : runsOf(text))
        width += QFontMetricsF(fontOf(run, font)).horizontalAdvance(run.text);
    return width;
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
    painter.setPen(color);
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.setFont(font);
        painter.drawText(point + QPointF(0, below), svgStandIn(text, anchor));
        return;
    }
    point += QPointF(-left, below);
    for (const TextRun &run : runsOf(text)) {
        painter.setFont(fontOf(run, font));
        painter.drawText(point, run.text);
        point.rx() += QFontMetricsF(fontOf(run, font)).horizontalAdvance(run.text);
    }
}

void Sketch::upwardLabel(QPointF left, const QString &text, const QColor &color, const QFont &font)
{
    painter.save();
    painter.translate(left);
    painter.rotate(-90);
    label({}, Qt::AlignTop | Qt::AlignHCenter, text, color, font);
    painter.restore();
}

void Sketch::paragraph(const QRectF &area, const QString &text, const QColor &color,
                       const QFont &font, bool keepsLeft)
{
    constexpr QChar rightToLeftMark(0x200f);
    QTextLayout layout(text, font);
    wrap(layout, area.width());
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine row = layout.lineAt(index);
        const QString words = text.mid(row.textStart(), row.textLength()).trimmed();
        const QPointF baseline(0, row.y() + row.ascent());
        const QString ordered = text.isRightToLeft() ? rightToLeftMark + words : words;
        if (text.isRightToLeft() && !keepsLeft)
            label(area.topRight() + baseline, Qt::AlignBottom | Qt::AlignRight, ordered, color,
                  font);
        else
            label(area.topLeft() + baseline, Qt::AlignBottom, ordered, color, font);
    }
}

void Sketch::note(const QRectF &area, const QString &text, const QColor &color, const QFont &font)
{
    QTextLayout layout(text, font);
    wrap(layout, area.width());
    double widest = 0;
    for (int index = 0; index < layout.lineCount(); ++index)
        widest = std::max(widest, layout.lineAt(index).naturalTextWidth());
    // It keeps to the left in every language, since that is where room has been found for it.
    const QRectF used(area.topLeft(),
                      QSizeF(text.isRightToLeft() ? widest + 1 : area.width(), area.height()));
    for (int index = 0; index < layout.lineCount() && !text.isEmpty(); ++index) {
        const QTextLine row = layout.lineAt(index);
        const double left =
            text.isRightToLeft() ? used.right() - row.naturalTextWidth() : used.left();
        painter.fillRect(QRectF(left, used.top() + row.y(), row.naturalTextWidth(), row.height()),
                         ground);
    }
    paragraph(used, text, color, font);
}

void Sketch::line(const QLineF &line, const QColor &color, double width)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

void Sketch::arrow(const QLineF &line, const QColor &color, double width, double headLength)
{
    const double head = std::min(stroke(headLength), line.length());
    painter.save();
    painter.translate(line.p2());
    painter.rotate(-line.angle());
    this->line({-line.length(), 0, -0.8 * head, 0}, color, stroke(width));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QList<QPointF>{{0, 0}, {-head, head / 2}, {-head, -head / 2}});
    painter.restore();
}

void Sketch::bob(QPointF centre, double radius, int pendulum, const QString &letter,
                 double direction)
{
    const QColor color = palette.pendulum(pendulum);
    const bool hollow = pendulum == pendulumB;
    const double rim = std::min(3.0, radius / 3);
    if (hollow) {
        ring(centre, radius - rim / 2, color, rim);
    } else if (radius < 5 && isPaper) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(centre, radius, radius);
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
        label(centre + QLineF::fromPolar(radius + 8, direction).p2(), Qt::AlignCenter, letter,
              color, font(textSize + 1, true));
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

void Sketch::scaleBar(QPointF rightEnd, const Viewport &viewport)
{
    const double metres = viewport.scaleBarLength(stroke(scaleBarRoom));
    const QLineF bar(rightEnd - QPointF(metres * viewport.scale, 0), rightEnd);
    line(bar, palette.text, stroke(1.5));
    for (const QPointF end : {bar.p1(), bar.p2()})
        line({end - QPointF(0, stroke(4)), end + QPointF(0, stroke(4))}, palette.text, stroke(1.5));
    label(bar.center() - QPointF(0, 7), Qt::AlignHCenter | Qt::AlignBottom, scaleBarText(metres),
          palette.text);
}

} // namespace pendula
