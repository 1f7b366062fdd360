#pragma once

#include "app/drawing/Curve.h"
#include "app/model/Playback.h"

#include <QQmlEngine>

namespace pendula {

/// What an ink layer draws.
class CurveViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the stage or a plot")
    Q_PROPERTY(QColor color READ color NOTIFY changed)
    Q_PROPERTY(QPointF present READ present NOTIFY changed)

public:
    CurveViewModel(Playback &playback, QObject *parent) : QObject(parent), m_playback(playback)
    {
        connect(&m_playback, &Playback::moved, this, &CurveViewModel::changed);
    }

    [[nodiscard]] const Recording &recording() const { return m_playback.recording(); }
    [[nodiscard]] const Curve &curve() const { return m_curve; }

    /// The colour and the present are those of the first pendulum that it shows.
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

    Playback &m_playback;
    Curve m_curve;
};

} // namespace pendula
