#pragma once

#include "app/figure/Axis.h"
#include "app/figure/Curve.h"

namespace pendula {

/// The last rod's rate against its angle, on axes that grow to hold what they are shown.
class PhasePlot
{
public:
    /// Starts out large enough for the swing that the energy of `simulation` promises.
    explicit PhasePlot(const Simulation &simulation = Simulation());

    /// Grows to hold the run between two times.
    void include(const Recording &recording, double from, double to);

    [[nodiscard]] static QString title();
    [[nodiscard]] Axis xAxis(bool degrees) const;
    [[nodiscard]] Axis yAxis(bool degrees) const;
    /// `curve`, made to draw this plot in `area`.
    [[nodiscard]] Curve place(Curve curve, const QRectF &area, bool degrees) const;

private:
    const Quantity *m_angle;
    const Quantity *m_rate;
    double m_angleExtent = 0; ///< rad
    double m_rateExtent = 0;  ///< rad/s
};

} // namespace pendula
