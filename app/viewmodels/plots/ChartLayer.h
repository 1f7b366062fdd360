#pragma once

#include "app/drawing/Sketch.h"
#include "app/viewmodels/plots/ChartViewModel.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace pendula {

/// The base of items that draw a part of a chart with the code that exports use.
class ChartLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(pendula::ChartViewModel *plot READ plot WRITE setPlot NOTIFY plotChanged REQUIRED)
    Q_PROPERTY(double overhang MEMBER m_overhang CONSTANT)

public:
    using Signal = void (ChartViewModel::*)();

    /// It draws again at `change`.
    explicit ChartLayer(Signal change) : m_change(change) {}

    [[nodiscard]] ChartViewModel *plot() const { return m_plot; }
    void setPlot(ChartViewModel *plot)
    {
        if (m_plot)
            m_plot->disconnect(this);
        m_plot = plot;
        connect(plot, m_change, this, [this] { update(); });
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
        painter->scale(emphasis, emphasis);
        Sketch sketch(*painter, m_plot->preferences().palette());
        sketch.ground = sketch.palette.panel;
        sketch.isPaper = false;
        const QRectF area = boundingRect().marginsRemoved(QMarginsF(1, 1, 1, 1) * m_overhang);
        draw(sketch, {area.topLeft() / emphasis, area.size() / emphasis}, m_plot->chart());
    }

signals:
    void plotChanged();

protected:
    virtual void draw(Sketch &sketch, const QRectF &area, const Chart &chart) const = 0;

private:
    /// px by which the item reaches past its area, so that a dot or a label on the edge is whole.
    double m_overhang = 16;
    Signal m_change;
    QPointer<ChartViewModel> m_plot;
};

} // namespace pendula
