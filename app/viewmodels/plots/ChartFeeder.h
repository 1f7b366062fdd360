#pragma once

#include "app/viewmodels/plots/ChartViewModel.h"

#include <QQuickItem>

namespace pendula {

/// Fills a ChartView's axes and series from a plot, while it is visible. Qt Charts is deprecated,
/// so this is the only C++ that uses it.
class ChartFeeder : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::ChartViewModel *plot MEMBER m_plot REQUIRED)
    Q_PROPERTY(QQuickItem *view MEMBER m_view REQUIRED)
    Q_PROPERTY(QObject *xAxis MEMBER m_xAxis REQUIRED)
    Q_PROPERTY(QObject *yAxis MEMBER m_yAxis REQUIRED)
    Q_PROPERTY(QObject *seriesA MEMBER m_seriesA REQUIRED)
    Q_PROPERTY(QObject *seriesB MEMBER m_seriesB REQUIRED)

private:
    void componentComplete() override;
    void feedAxes();
    void feedSeries();

    ChartViewModel *m_plot = nullptr;
    QQuickItem *m_view = nullptr; ///< The ChartView
    QObject *m_xAxis = nullptr;   ///< A CategoryAxis
    QObject *m_yAxis = nullptr;   ///< A CategoryAxis
    QObject *m_seriesA = nullptr; ///< A LineSeries
    QObject *m_seriesB = nullptr; ///< A LineSeries
};

} // namespace pendula
