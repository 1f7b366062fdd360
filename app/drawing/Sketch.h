#pragma once

#include "app/drawing/Chart.h"
#include "app/drawing/Viewport.h"

#include <QPainter>

namespace pendula {

/// A painter and a palette, with the marks that exported pictures are made of. Lengths are in the
/// px of a picture whose shorter side has `Sketch::shortSide` of them, whatever its real size.
class Sketch
{
public:
    static constexpr double shortSide = 600;
    static constexpr double pageMargin = 28; ///< Less on a page that is small for its text.
    static constexpr int textSize = 13;
    static constexpr double lineHeight = 19;
    static constexpr double laneTitleHeight = 26;
    static constexpr double scaleBarRoom = 100;

    Sketch(QPainter &painter, const Palette &palette) : painter(painter), palette(palette) {}

    /// What the margins leave of a page.
    [[nodiscard]] static QRectF roomOn(QSizeF page);
    [[nodiscard]] static QFont font(int size = textSize, bool bold = false);
    /// `font`, or a smaller one in which `text` is no wider than `width`.
    [[nodiscard]] static QFont fitted(QFont font, const QString &text, double width);
    [[nodiscard]] static double widthOf(const QString &text, const QFont &font = Sketch::font());
    /// The height that `text` takes when wrapped to `width`.
    [[nodiscard]] static double heightOf(const QString &text, double width, const QFont &font);

    /// Draws one line of plain text, with its symbols in italics. Its side or centre named by
    /// `anchor` lies at `point`.
    void label(QPointF point, Qt::Alignment anchor, const QString &text, const QColor &color,
               const QFont &font = Sketch::font());
    /// Draws a line that reads upwards, with the middle of its top at `left`.
    void upwardLabel(QPointF left, const QString &text, const QColor &color, const QFont &font);
    void paragraph(const QRectF &area, const QString &text, const QColor &color, const QFont &font,
                   bool keepsLeft = false);
    /// A paragraph on a patch of the ground, so that no line runs through it.
    void note(const QRectF &area, const QString &text, const QColor &color, const QFont &font);
    void line(const QLineF &line, const QColor &color, double width = 1);
    /// The last two are at an emphasis of 1.
    void arrow(const QLineF &line, const QColor &color, double width = 3.5, double headLength = 14);
    /// It is shaded for A and hollow for B. A letter that is too large for it stands beside it, in
    /// the direction of so many degrees anticlockwise from the right.
    void bob(QPointF centre, double radius, int pendulum, const QString &letter = {},
             double direction = 0);
    void ring(QPointF centre, double radius, const QColor &color, double width);
    /// A ring that hides nothing inside it.
    void hoop(QPointF centre, double radius, const QColor &color, double width);
    /// The bar has a round length, of at most stroke(scaleBarRoom).
    void scaleBar(QPointF rightEnd, const Viewport &viewport);

    /// With so few ticks that their labels stand apart, side by side along `length`.
    [[nodiscard]] static Axis thinned(Axis axis, double length, const QFont &font);
    [[nodiscard]] static double widestLabel(const Axis &axis, const QFont &font);
    /// Gives the room for the title, the ticks and the axis titles of a plot in a frame so wide.
    [[nodiscard]] static QMarginsF plotMargins(double width, const Chart &chart);
    /// Gives what those leave for the data. A square chart is centred in it.
    [[nodiscard]] static QRectF plotArea(const QRectF &frame, const Chart &chart);
    /// Draws all of a chart but its curve, its raster and its key.
    void chart(const QRectF &frame, const Chart &chart);
    void titleAndAxes(const QRectF &frame, const Chart &chart);
    /// Draws the grid, ticks and axis titles. Those reach left and down as far as `titles`.
    void axes(const QRectF &area, const Chart &chart, QPointF titles, const QFont &font);
    /// Draws the chart's key at the bottom of `frame`, and gives what is left of that.
    [[nodiscard]] QRectF keyBelow(QRectF frame, const Chart &chart);
    /// Only its marks and the titles of its lanes, in its plot area.
    void marks(const QRectF &plot, const Chart &chart);

    /// Gives a line's width at this emphasis. Lines shrink less than shapes, so as to stay visible.
    [[nodiscard]] double stroke(double width) const { return width * std::sqrt(emphasis); }

    QPainter &painter;
    const Palette &palette;
    QColor ground = palette.background; ///< What it is drawn on.
    double emphasis = 1;                ///< This sizes bobs and other shapes, but not text.
    bool isPaper = true; ///< On paper, axes are strong, and lines differ by more than colour.

private:
    /// Draws along `place` what has this shade in the chart.
    void keySample(const QLineF &place, const Chart &chart, int shade);
    [[nodiscard]] QColor inkOf(const ChartMark &mark, const Chart &chart) const;
    [[nodiscard]] QPen penOf(const ChartMark &mark, const Chart &chart) const;
    /// Draws a hollow mark whose shape tells its line style.
    void marker(QPointF centre, double radius, const QColor &color, int style);
    [[nodiscard]] double speckSide() const;
    void specks(const QPolygonF &centres, const QColor &color);
    /// Draws specks that are the stronger, the more of them fall on one place.
    void haze(const QPolygonF &centres, const QColor &color);
};

} // namespace pendula
