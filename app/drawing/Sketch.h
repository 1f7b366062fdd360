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

    /// One line of plain text, whose side or centre named by `anchor` lies at `point`.
    void label(QPointF point, Qt::Alignment anchor, const QString &text, const QColor &color,
               const QFont &font = Sketch::font());
    void paragraph(const QRectF &area, const QString &text, const QColor &color, const QFont &font);
    /// A paragraph on a patch of the ground, so that no line runs through it.
    void note(const QRectF &area, const QString &text, const QColor &color, const QFont &font);
    void line(const QLineF &line, const QColor &color, double width = 1);
    /// Shaded for A and hollow for B, with an optional letter.
    void bob(QPointF centre, double radius, int pendulum, const QString &letter = {});
    void ring(QPointF centre, double radius, const QColor &color, double width);
    /// A ring that hides nothing inside it.
    void hoop(QPointF centre, double radius, const QColor &color, double width);
    void specks(const QPolygonF &centres, const QColor &color);
    /// Of a round length, and at most scaleBarRoom long.
    void scaleBar(QPointF rightEnd, const Viewport &viewport);

    /// With so few ticks that their labels stand apart, side by side along `length`.
    [[nodiscard]] static Axis thinned(Axis axis, double length, const QFont &font);
    [[nodiscard]] static double widestLabel(const Axis &axis, const QFont &font);
    /// What a plot in `frame` leaves for its data, after its title, ticks and axis titles.
    [[nodiscard]] static QRectF plotArea(const QRectF &frame);
    /// All of a chart but its curve.
    void chart(const QRectF &frame, const Chart &chart);
    /// Only its grid, ticks and axis titles. Those reach left and down as far as `titles`.
    void axes(const QRectF &area, const Chart &chart, QPointF titles, const QColor &titleColor,
              const QFont &font);
    /// A stroke of each colour with its label, in rows from the top of `area`.
    void key(const QRectF &area, const std::vector<KeyEntry> &entries);
    [[nodiscard]] static double heightOf(const std::vector<KeyEntry> &entries, double width);
    /// Draws it under a plot in `frame`, and gives what is left of that.
    [[nodiscard]] QRectF keyBelow(QRectF frame, const std::vector<KeyEntry> &entries);
    /// Only its marks and the titles of its lanes, in its plot area.
    void marks(const QRectF &plot, const Chart &chart);

    QPainter &painter;
    const Palette &palette;
    QColor ground = palette.background; ///< What it is drawn on.
};

} // namespace pendula
