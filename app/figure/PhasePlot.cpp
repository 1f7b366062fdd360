#include "app/figure/PhasePlot.h"

#include "app/scene/Text.h"
#include "core/Kinematics.h"

#include <cmath>

namespace pendula {

PhasePlot::PhasePlot(const Simulation &simulation)
{
    const int tip = simulation.run(pendulumA).chain().links - 1;
    m_angle = &quantity("theta", tip);
    m_rate = &quantity("omega", tip);

    // Exact for one link, and a fair guess for more. It spares the axes a run of early jumps.
    for (int pendulum = 0; pendulum < simulation.pendulums(); ++pendulum) {
        const Run &run = simulation.run(pendulum);
        const double energy = run.dynamics().energy(run.state());
        const double rate = std::sqrt(2 * energy / run.dynamics().inertia(tip));
        m_rateExtent = std::max(m_rateExtent, rate);
        if (energy > 0) {
            const double height = std::min(energy / run.dynamics().liftEnergy(), 2.0);
            m_angleExtent = std::max(m_angleExtent, 2 * std::asin(std::sqrt(height / 2)));
        }
    }
}

void PhasePlot::include(const Recording &recording, double from, double to)
{
    // An overshoot far below a pixel is integration error, and no reason for a longer axis.
    const auto grow = [](double &extent, double value) {
        if (std::abs(value) > extent * 1.001)
            extent = std::abs(value);
    };
    recording.visit(from, to, [&](const Sample &sample, const Simulation &conditions) {
        for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
            const Moment moment{sample, conditions, pendulum};
            grow(m_angleExtent, wrapAngle(m_angle->value(moment)));
            grow(m_rateExtent, m_rate->value(moment));
        }
    });
}

QString PhasePlot::title()
{
    return Text::tr("Phase space, tip");
}

Axis PhasePlot::xAxis(bool degrees) const
{
    return symmetricAxis(*m_angle, m_angleExtent, degrees);
}

Axis PhasePlot::yAxis(bool degrees) const
{
    return symmetricAxis(*m_rate, m_rateExtent, degrees);
}

Curve PhasePlot::place(Curve curve, const QRectF &area, bool degrees) const
{
    curve.x = m_angle;
    curve.y = m_rate;
    curve.bounds = area;
    curve.toCanvas = QTransform::fromTranslate(area.center().x(), area.center().y())
                         .scale(area.width() / 2 / xAxis(degrees).max(),
                                -area.height() / 2 / yAxis(degrees).max());
    return curve;
}

} // namespace pendula
