#pragma once

#include "app/viewmodels/plots/ChartViewModel.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace pendula {

/// A chart's grid, ticks and axis titles, where there is no Qt Charts to draw them.
class AxesLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::ChartViewModel *plot MEMBER m_plot REQUIRED)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY fontChanged)
    Q_PROPERTY(QRectF plotArea MEMBER m_plotArea NOTIFY plotAreaChanged)

public:
    void paint(QPainter *painter) override;

signals:
    void fontChanged();
    void plotAreaChanged();

private:
    void componentComplete() override;
    void layOut();

    ChartViewModel *m_plot = nullptr;
    QFont m_font;
    QRectF m_plotArea;
};

} // namespace pendula
