#include "app/features/export/ChartPage.h"

#include "app/drawing/ChartPainter.h"
#include "app/scene/Descriptions.h"
#include "app/text/Text.h"

namespace pendula {

double ChartPage::Words::heightIn(double width) const
{
    return text.isEmpty() ? 0 : std::ceil(Sketch::heightOf(text, width, font)) + 8;
}

ChartPage::ChartPage(Chart chart, Scene scene, const FigureOptions &options)
    : m_chart(options.trimmed(shownChart(scene, std::move(chart)))), m_scene(std::move(scene)),
      m_palette(options.palette()),
      m_isTransparent(options.background == FigureOptions::Background::Transparent),
      m_size(options.size), m_pixelsPerInch(options.pixelsPerInch), m_scale(options.sketchScale()),
      m_emphasis(options.emphasis()), m_caption{printable(options.caption), options.captionFont(),
                                                m_palette.text},
      m_footnotes{{{options.parameterLine ? parameterLine(m_scene, options.degrees,
                                                          m_chart.unusedKeys, options.isSmall())
                                          : QString(),
                    Sketch::font(), m_palette.dimText},
                   {m_chart.summary, Sketch::font(), m_palette.text}}}
{
    m_chart.scaleBar = options.scaleBar && mayShow(m_scene, Unit::Length);
}

QSizeF ChartPage::rasterSize() const
{
    return rasterArea(chartFrame(), m_chart).size() * m_scale;
}

void ChartPage::fitToRaster()
{
    constexpr int shortestSide = 960; // px
    const int cells = m_chart.raster.image.width();
    const int side = (shortestSide + cells - 1) / cells * cells;
    m_scale = std::min(4, side / (shortestSide / 2));

    const QSizeF plot = QSizeF(side, side) / m_scale;
    QSizeF room = plot.grownBy(Sketch::plotMargins(plot.width(), m_chart));
    room.rheight() += m_chart.legend ? colorLegendHeight : 0;
    for (const Words &words : {m_caption, m_footnotes[0], m_footnotes[1]})
        room.rheight() += words.heightIn(room.width());
    m_size = ((room + QSizeF(2, 2) * Sketch::pageMargin) * m_scale).toSize();
}

Page ChartPage::page() const
{
    return {.size = m_size,
            .pixelsPerInch = m_pixelsPerInch,
            .isTransparent = m_isTransparent,
            .title = m_chart.title,
            .description = m_chart.title,
            .paint = [copy = *this](QPainter &painter, bool) { copy.paint(painter); },
            .scene = m_scene};
}

QRectF ChartPage::chartFrame() const
{
    const QRectF room = Sketch::roomOn(QSizeF(m_size) / m_scale);
    return room.adjusted(0, m_caption.heightIn(room.width()), 0,
                         -m_footnotes[0].heightIn(room.width())
                             - m_footnotes[1].heightIn(room.width()));
}

void ChartPage::paint(QPainter &painter) const
{
    if (!m_isTransparent)
        painter.fillRect(QRect({}, m_size), m_palette.background);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale, m_scale);

    Sketch sketch(painter, m_palette);
    sketch.emphasis = m_emphasis;
    QRectF room = Sketch::roomOn(QSizeF(m_size) / m_scale);
    sketch.paragraph(room, m_caption.text, m_caption.color, m_caption.font);
    for (const Words &words : m_footnotes) {
        room.setBottom(room.bottom() - words.heightIn(room.width()));
        sketch.paragraph(room.translated(0, room.height() + 8), words.text, words.color,
                         words.font);
    }
    paintChart(sketch, chartFrame(), m_chart);
}

} // namespace pendula
