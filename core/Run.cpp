#include "core/Run.h"

#include <cassert>
#include <cmath>

namespace pendula {

Run::Run(const Setup &setup) : m_dynamics(setup.chain), m_method(setup.method)
{
    startBaseline(setup.start());
}

StepStatus Run::advanceTo(double time, double *lastGoodTime)
{
    assert(std::isfinite(time));
    const double dt = m_method.stepSize();
    // A time that misses a step only by round-off, as 0.175 misses 35 × 0.005, is on that step.
    const double slack = 4 * std::numeric_limits<double>::epsilon() * time;
    const auto timeAfter = [&](std::int64_t steps) {
        return m_baseline.time + static_cast<double>(steps) * dt;
    };

    Position position = m_position;
    const auto failWith = [&](StepStatus status) {
        if (lastGoodTime)
            *lastGoodTime = timeAfter(position.steps);
        return status;
    };
    while (timeAfter(position.steps + 1) <= time + slack) {
        const StepResult result = step(position.state, dt, position.lastRefinement != never);
        if (result.status != StepStatus::Ok)
            return failWith(result.status);
        ++position.steps;
        if (result.refined)
            position.lastRefinement = timeAfter(position.steps);
        for (int j = 0; j < chain().links; ++j) {
            if (std::abs(position.state.angle[j]) > 2 * pi) {
                const double turns = std::trunc(position.state.angle[j] / (2 * pi));
                position.state.angle[j] -= turns * (2 * pi);
                position.turns[j] += turns;
            }
        }
    }

    State present = position.state;
    if (const double rest = time - timeAfter(position.steps); rest > slack) {
        const StepResult result = step(present, rest, position.lastRefinement != never);
        if (result.status != StepStatus::Ok)
            return failWith(result.status);
    }
    m_position = position;
    m_present = present;
    m_time = time;
    return StepStatus::Ok;
}

void Run::retune(const Chain &chain, const Method &method)
{
    if (chain == this->chain() && method == m_method)
        return;
    m_dynamics = Dynamics(chain);
    m_method = method;
    startBaseline(m_present);
}

State Run::state() const
{
    State unwrapped = m_present;
    for (int j = 0; j < maxLinks; ++j)
        unwrapped.angle[j] += m_position.turns[j] * (2 * pi);
    return unwrapped;
}

double Run::energyError(const State &state) const
{
    if (m_baseline.scale < std::numeric_limits<double>::min())
        return 0;
    return (m_dynamics.energy(state) + state.heat - m_baseline.energy) / m_baseline.scale;
}

void Run::startBaseline(const State &state)
{
    m_baseline = {.time = m_time,
                  .state = state,
                  .energy = m_dynamics.energy(state),
                  .scale = m_dynamics.liftEnergy() + m_dynamics.kineticEnergy(state),
                  .earlierHeat = m_baseline.earlierHeat + state.heat};
    m_present = {state.angle, state.rate, 0};
    m_position = {.state = m_present, .turns = m_position.turns};
}

StepResult Run::step(State &state, double dt, bool strict) const
{
    const Integrator &integrator = m_method.integrator();
    if (!m_method.isGuarded())
        return {plainStep(integrator, m_dynamics, state, dt)};
    const double tolerance = strict ? integrator.tolerance.strict : integrator.tolerance.calm;
    // The smallest normal number is added because round-off below it is no longer relative.
    return guardedStep(integrator, m_dynamics, state, dt,
                       tolerance * m_baseline.scale + std::numeric_limits<double>::min());
}

} // namespace pendula
