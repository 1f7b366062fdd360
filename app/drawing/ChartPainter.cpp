#include "app/drawing/ChartPainter.h"

namespace pendula {
namespace {

/// Less what a square chart has no use for.
QRectF squared(const QRectF &frame, const Chart &chart)
{
    const QRectF room = Sketch::plotArea(frame);
    const double spare = chart.square ? (room.width() - room.height()) / 2 : 0;
    return frame - (spare > 0 ? QMarginsF(spare, 0, spare, 0) : QMarginsF(0, -spare, 0, -spare));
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
    constexpr double barHeight = 11;
    constexpr double gap = 20;
    constexpr int bands = 128;
    const Palette &palette = sketch.palette;

    double swatchWidth = 0;
    for (const ColorLegend::Swatch &swatch : legend.swatches)
        swatchWidth = std::max(swatchWidth, gap + barHeight + 6 + Sketch::widthOf(swatch.label));
    const QRectF bar(strip.left(), strip.top() + 21, std::min(320.0, strip.width() - swatchWidth),
                     barHeight);
    QImage ramp(bands, 1, QImage::Format_RGB32);
    for (int band = 0; band < bands; ++band)
        ramp.setPixel(band, 0, legend.colorAt((band + 0.5) / bands));
    sketch.painter.drawImage(bar, ramp);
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

    QRectF box(bar.right() + gap, strip.top() + 12, barHeight, barHeight);
    for (const ColorLegend::Swatch &swatch : legend.swatches) {
        sketch.painter.setPen(palette.dimText);
        sketch.painter.setBrush(QColor(swatch.color));
        sketch.painter.drawRect(box);
        sketch.label({box.right() + 6, box.center().y()}, Qt::AlignLeft, swatch.label,
                     palette.text);
        box.translate(0, Sketch::lineHeight);
    }
}

QRectF rasterArea(QRectF frame, const Chart &chart)
{
    if (!chart.bare) {
        frame.setBottom(frame.bottom() - (chart.legend ? colorLegendHeight : 0));
        return Sketch::plotArea(squared(frame, chart));
    }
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
    if (chart.legend)
        frame.setBottom(frame.bottom() - colorLegendHeight);
    frame = squared(sketch.keyBelow(frame, chart.key), chart);

    // The grid goes under the raster, and the marks over it.
    const QRectF area = Sketch::plotArea(frame);
    sketch.chart(frame, {.title = chart.title, .x = chart.x, .y = chart.y});
    paintRaster(sketch.painter, area, chart);
    sketch.marks(area, chart);
    if (chart.legend)
        paintColorLegend(sketch, {area.left(), frame.bottom(), area.width(), colorLegendHeight},
                         *chart.legend);
}

} // namespace pendula
