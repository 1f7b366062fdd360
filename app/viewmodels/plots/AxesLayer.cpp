#include "app/viewmodels/plots/AxesLayer.h"

#include "app/drawing/Sketch.h"

namespace pendula {
namespace {

// The spacing of a ChartView, in px.
constexpr double labelGap = 9;
constexpr double titleMargin = 2;

} // namespace

void AxesLayer::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    setOpaquePainting(true); // It is then copied, and not blended, under each frame's ink.
    connect(m_plot, &ChartViewModel::axesChanged, this, &AxesLayer::layOut);
    connect(&m_plot->preferences(), &Preferences::changed, this, &AxesLayer::layOut);
    for (const auto change : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, change, this, &AxesLayer::layOut);
    connect(this, &AxesLayer::fontChanged, this, &AxesLayer::layOut);
    layOut();
}

void AxesLayer::layOut()
{
    const Axis up = m_plot->chart().upAxis();
    const double widestLabel = Sketch::widestLabel(up, m_font);
    const double line = QFontMetricsF(m_font).height();
    const double size = m_font.pixelSize();
    const QMarginsF margins(
        std::ceil((up.title().isEmpty() ? 0 : line) + 2 * titleMargin + widestLabel + labelGap),
        std::ceil(0.6 * size), std::ceil(1.6 * size),
        std::ceil(2 * line + 2 * titleMargin + labelGap));
    QRectF area = boundingRect() - margins;
    area.setSize(area.size().expandedTo({0, 0}));
    if (std::exchange(m_plotArea, area) != area)
        emit plotAreaChanged();
    update();
}

void AxesLayer::paint(QPainter *painter)
{
    const Palette &palette = m_plot->preferences().palette();
    painter->fillRect(boundingRect(), palette.panel);
    painter->setRenderHint(QPainter::Antialiasing);
    Sketch sketch(*painter, palette);
    sketch.ground = palette.panel;
    sketch.isPaper = false;
    const double capital = QFontMetricsF(m_font).capHeight();
    const double inset = titleMargin + (QFontMetricsF(m_font).height() - capital) / 2;
    sketch.axes(m_plotArea, m_plot->chart(), {inset, height() - inset}, m_font);
}

} // namespace pendula
