#pragma once

#include "app/figure/Curve.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// What an ink layer draws.
class CurveViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the stage or a plot")
    Q_PROPERTY(QColor color READ color NOTIFY changed)
    Q_PROPERTY(QPointF present READ present NOTIFY changed)

public:
    CurveViewModel(Workspace &workspace, QObject *parent) : ViewModel(workspace, parent)
    {
        connect(&playback(), &Playback::moved, this, &CurveViewModel::changed);
    }

    using ViewModel::recording;
    [[nodiscard]] const Curve &curve() const { return m_curve; }

    /// Of the first pendulum that it shows, as is the next.
    [[nodiscard]] QColor color() const { return m_curve.pens[firstShown()].color; }
    /// In px; far off if it is not within the curve's bounds.
    [[nodiscard]] QPointF present() const
    {
        const Simulation &now = recording().present;
        const QPointF point = canvasPoint(
            m_curve,
            pointOn(m_curve, {now.sample(), now, std::min(firstShown(), now.pendulums() - 1)}));
        const bool isInView = std::isfinite(point.x() + point.y())
                              && m_curve.bounds.adjusted(-1, -1, 1, 1).contains(point);
        return isInView ? point : QPointF(-1e4, -1e4);
    }

    void setCurve(const Curve &curve)
    {
        if (std::exchange(m_curve, curve) != curve)
            emit changed();
    }

signals:
    void changed();

private:
    [[nodiscard]] int firstShown() const
    {
        return m_curve.pens[pendulumA].width > 0 ? pendulumA : pendulumB;
    }

    Curve m_curve;
};

} // namespace pendula
