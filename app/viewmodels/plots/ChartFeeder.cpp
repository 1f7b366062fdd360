#include "app/viewmodels/plots/ChartFeeder.h"

#include <QCategoryAxis>
#include <QLineSeries>

namespace pendula {
namespace {

/// Categories stand in for ticks, because a value axis can write neither π nor a true minus sign.
/// Qt Charts takes a range below 10⁻¹² for an empty one, so it is given shares of each axis.
void feedAxis(QObject *target, const Axis &axis)
{
    auto *categories = qobject_cast<QCategoryAxis *>(target);
    for (const QString &label : categories->categoriesLabels())
        categories->remove(label);
    categories->setTitleText(axis.title().toHtmlEscaped());
    categories->setTitleBrush(categories->labelsColor());
    categories->setRange(0, 1);
    categories->setStartValue(-1);
    for (const Axis::Tick &tick : axis.ticks) {
        // Stacked axes may have a label twice, and a category may not.
        QString label = tick.label;
        while (categories->categoriesLabels().contains(label))
            label += QChar(0x2060);
        categories->append(label, axis.shareOf(tick.place));
    }
}

void feedLine(QObject *target, const Chart &chart, QList<QPointF> points)
{
    for (QPointF &point : points)
        point = {chart.x.shareOf(point.x()), chart.y.shareOf(point.y())};
    // Each replacement repaints the whole chart.
    if (auto *series = qobject_cast<QLineSeries *>(target); series->points() != points)
        series->replace(points);
}

} // namespace

void ChartFeeder::componentComplete()
{
    QQuickItem::componentComplete();
    m_view->setAcceptHoverEvents(false); // It would search its scene for the pointer at each frame.
    connect(m_plot, &ChartViewModel::axesChanged, this, &ChartFeeder::feedAxes);
    connect(m_plot, &ChartViewModel::readoutsDue, this, &ChartFeeder::feedSeries);
    connect(this, &QQuickItem::visibleChanged, this, &ChartFeeder::feedSeries);
    connect(qobject_cast<QAbstractAxis *>(m_xAxis), &QAbstractAxis::labelsColorChanged, this,
            &ChartFeeder::feedAxes, Qt::QueuedConnection);
    feedAxes();
}

void ChartFeeder::feedAxes()
{
    feedAxis(m_xAxis, m_plot->chart().x);
    feedAxis(m_yAxis, m_plot->chart().upAxis());
    feedSeries();
}

void ChartFeeder::feedSeries()
{
    if (!isVisible())
        return;
    feedLine(m_seriesA, m_plot->chart(), m_plot->recentPoints(pendulumA));
    feedLine(m_seriesB, m_plot->chart(), m_plot->recentPoints(pendulumB));
}

} // namespace pendula
