#include "app/drawing/ChartPainter.h"

namespace pendula {
namespace {

constexpr double barThickness = 11;

QImage rampOf(const ColorLegend &legend)
{
    constexpr int bands = 128;
    QImage ramp(bands, 1, QImage::Format_RGB32);
    for (int band = 0; band < bands; ++band)
        ramp.setPixel(band, 0, legend.colorAt((band + 0.5) / bands));
    return ramp;
}

double swatchesWidth(const ColorLegend &legend)
{
    double widest = 0;
    for (const ColorLegend::Swatch &swatch : legend.swatches)
        widest = std::max(widest, barThickness + 6 + Sketch::widthOf(swatch.label));
    return widest;
}

void paintSwatches(Sketch &sketch, QPointF corner, const ColorLegend &legend)
{
    QRectF box(corner, QSizeF(barThickness, barThickness));
    for (const ColorLegend::Swatch &swatch : legend.swatches) {
        sketch.painter.setPen(sketch.palette.dimText);
        sketch.painter.setBrush(QColor(swatch.color));
        sketch.painter.drawRect(box);
        sketch.label({box.right() + 6, box.center().y()}, Qt::AlignLeft, swatch.label,
                     sketch.palette.text);
        box.translate(0, Sketch::lineHeight);
    }
}

/// Gives how far the title of an upright legend stands from the left of its bar.
double uprightTitleOffset(const ColorLegend &legend)
{
    return barThickness + 14 + Sketch::widestLabel(legend.scale, Sketch::font());
}

/// Draws the legend to the right of `plot`, with its swatches beside the plot's lower axis.
void paintUprightLegend(Sketch &sketch, const QRectF &plot, const ColorLegend &legend)
{
    const QRectF bar(plot.right() + 22, plot.top(), barThickness, plot.height());
    sketch.painter.drawImage(bar, rampOf(legend).transformed(QTransform().rotate(-90)));
    double clearFrom = qInf();
    for (const Axis::Tick &tick : legend.scale.ticks) {
        const double at = std::lerp(bar.bottom(), bar.top(), legend.scale.shareOf(tick.place));
        sketch.line({bar.right(), at, bar.right() + 3, at}, sketch.palette.text);
        if (at > clearFrom)
            continue;
        sketch.label({bar.right() + 6, at}, Qt::AlignLeft, tick.label, sketch.palette.text);
        clearFrom = at - Sketch::textSize;
    }
    const QString title = legend.scale.title();
    sketch.upwardLabel({bar.left() + uprightTitleOffset(legend), bar.center().y()}, title,
                       sketch.palette.text,
                       Sketch::fitted(Sketch::font(), title, bar.height() + 10));
    paintSwatches(sketch, bar.bottomLeft() + QPointF(0, 11), legend);
}

/// Gives what the legend leaves of `frame`. It stands below or at the right, whichever leaves a
/// square chart larger.
QRectF besideLegend(const QRectF &frame, const Chart &chart)
{
    if (!chart.legend)
        return frame;
    const double width = 22
                         + std::max(uprightTitleOffset(*chart.legend) + Sketch::textSize,
                                    swatchesWidth(*chart.legend));
    const QRectF above = frame.adjusted(0, 0, 0, -colorLegendHeight);
    const QRectF before = frame.adjusted(0, 0, -width, 0);
    const auto side = [&](const QRectF &part) { return Sketch::plotArea(part, chart).height(); };
    return chart.square && side(before) > side(above) ? before : above;
}

constexpr double bareLegendWidth = 170;

void paintBareChart(Sketch &sketch, const QRectF &frame, const Chart &chart)
{
    const QRectF area = rasterArea(frame, chart);
    const QTransform toCanvas = chart.placed({}, area).toCanvas;
    const Viewport viewport{toCanvas.map(QPointF()), toCanvas.m11()};
    paintRaster(sketch.painter, area, chart);
    sketch.ring(viewport.pivot, 4, sketch.palette.text, 2);
    if (chart.scaleBar)
        sketch.scaleBar(frame.bottomRight() - QPointF(0, 8), viewport);
    sketch.label(
        frame.topLeft(), Qt::AlignTop, chart.title, sketch.palette.text,
        Sketch::fitted(Sketch::font(Sketch::textSize + 2, true), chart.title, frame.width()));
    if (chart.legend)
        paintColorLegend(
            sketch,
            {frame.left(), frame.bottom() - colorLegendHeight, bareLegendWidth, colorLegendHeight},
            *chart.legend);
}

} // namespace

void paintRaster(QPainter &painter, const QRectF &area, const Chart &chart)
{
    const QImage &image = chart.raster.image;
    const QRectF whole = chart.placed({}, area).toCanvas.mapRect(chart.raster.extent);
    // Cut here, since the SVG writer ignores a painter's clip.
    const QRectF shown = whole & area;
    if (image.isNull() || shown.isEmpty())
        return;
    const QTransform toImage =
        QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height())
            .translate(-whole.left(), -whole.top());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(shown, image, toImage.mapRect(shown));
    painter.restore();
}

void paintColorLegend(Sketch &sketch, const QRectF &strip, const ColorLegend &legend)
{
    constexpr double gap = 20;
    const Palette &palette = sketch.palette;
    const double swatches = legend.swatches.empty() ? 0 : gap + swatchesWidth(legend);
    const QRectF bar(strip.left(), strip.top() + 21, std::min(320.0, strip.width() - swatches),
                     barThickness);
    sketch.painter.drawImage(bar, rampOf(legend));
    sketch.label(bar.topLeft() - QPointF(0, 6), Qt::AlignBottom, legend.scale.title(),
                 palette.text);

    double clearFrom = std::numeric_limits<double>::lowest();
    for (const Axis::Tick &tick : legend.scale.ticks) {
        const double across = std::lerp(bar.left(), bar.right(), legend.scale.shareOf(tick.place));
        const double halfWidth = Sketch::widthOf(tick.label) / 2;
        sketch.line({across, bar.bottom(), across, bar.bottom() + 3}, palette.dimText);
        // The strip ends with the bar, and a label cut there could lose its sign.
        const double centre =
            std::min(std::max(across, bar.left() + halfWidth), strip.right() - halfWidth);
        if (centre - halfWidth < clearFrom)
            continue;
        sketch.label({centre, bar.bottom() + 6}, Qt::AlignTop | Qt::AlignHCenter, tick.label,
                     palette.dimText);
        clearFrom = centre + halfWidth + 4;
    }

    paintSwatches(sketch, {bar.right() + gap, strip.top() + 12}, legend);
}

QRectF rasterArea(QRectF frame, const Chart &chart)
{
    if (!chart.bare)
        return Sketch::plotArea(besideLegend(frame, chart), chart);
    // The words stand beside it or, where that would leave it smaller, above and below.
    const QSizeF shape(chart.x.max - chart.x.min, chart.y.max - chart.y.min);
    constexpr double side = bareLegendWidth; // The title may reach into a corner.
    frame = std::max(frame.adjusted(side, 0, -side, 0),
                     frame.adjusted(0, chart.title.isEmpty() ? 0 : Sketch::lineHeight, 0,
                                    chart.legend ? -colorLegendHeight : -Sketch::lineHeight - 8),
                     [&](const QRectF &first, const QRectF &second) {
                         return shape.scaled(first.size(), Qt::KeepAspectRatio).width()
                                < shape.scaled(second.size(), Qt::KeepAspectRatio).width();
                     });
    QRectF area({}, shape.scaled(frame.size(), Qt::KeepAspectRatio));
    area.moveCenter(frame.center());
    return area;
}

void paintChart(Sketch &sketch, QRectF frame, const Chart &chart)
{
    if (!chart.message.isEmpty()) {
        sketch.chart(frame, chart);
        return;
    }
    if (chart.bare)
        return paintBareChart(sketch, frame, chart);
    const QRectF rest = besideLegend(frame, chart);
    const QRectF plot = sketch.keyBelow(rest, chart);

    // The grid goes under the raster, and the marks over it.
    const QRectF area = Sketch::plotArea(plot, chart);
    sketch.titleAndAxes(plot, chart);
    paintRaster(sketch.painter, area, chart);
    sketch.marks(area, chart);
    if (chart.legend && rest.width() < frame.width()) {
        paintUprightLegend(sketch, area, *chart.legend);
    } else if (chart.legend) {
        const double top = area.bottom() + Sketch::plotMargins(plot.width(), chart).bottom();
        paintColorLegend(sketch, {area.left(), top, area.width(), colorLegendHeight},
                         *chart.legend);
    }
}

} // namespace pendula
