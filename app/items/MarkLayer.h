#pragma once

#include "app/figure/Sketch.h"
#include "app/viewmodels/ChartViewModel.h"

#include <QPainter>
#include <QPointer>
#include <QQuickPaintedItem>

namespace pendula {

/// Draws a chart's marks, with the code that exports use. It reaches a little past the plot area,
/// so that a dot on an axis is whole.
class MarkLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::ChartViewModel *plot READ plot WRITE setPlot NOTIFY plotChanged REQUIRED)
    Q_PROPERTY(double overhang MEMBER m_overhang CONSTANT)

public:
    [[nodiscard]] ChartViewModel *plot() const { return m_plot; }
    void setPlot(ChartViewModel *plot)
    {
        if (m_plot)
            m_plot->disconnect(this);
        m_plot = plot;
        connect(plot, &ChartViewModel::marksChanged, this, [this] { update(); });
        update();
        emit plotChanged();
    }

    void paint(QPainter *painter) override
    {
        if (!m_plot)
            return;
        const double emphasis =
            m_plot->preferences().emphasis() * m_plot->preferences().textScale();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(m_overhang, m_overhang);
        painter->scale(emphasis, emphasis);
        Sketch(*painter, m_plot->preferences().palette())
            .marks({{}, (size() - QSizeF(2, 2) * m_overhang) / emphasis}, m_plot->chart());
    }

signals:
    void plotChanged();

private:
    QPointer<ChartViewModel> m_plot;
    double m_overhang = 8; ///< px
};

} // namespace pendula
