#include "core/Simulation.h"

#include <cmath>

namespace pendula {

Simulation::Simulation(const std::vector<Setup> &setups) : m_runs(setups.begin(), setups.end()) {}

std::optional<Failure> Simulation::advanceTo(double time)
{
    const Run earlierA = m_runs[pendulumA];
    for (int pendulum = 0; pendulum < pendulums(); ++pendulum) {
        if (const StepStatus status = m_runs[pendulum].advanceTo(time); status != StepStatus::Ok) {
            m_runs[pendulumA] = earlierA;
            return Failure{status, pendulum};
        }
    }
    return std::nullopt;
}

void Simulation::retune(const std::vector<Setup> &setups)
{
    for (int pendulum = 0; pendulum < pendulums(); ++pendulum)
        m_runs[pendulum].retune(setups[pendulum].chain, setups[pendulum].method);
}

Sample Simulation::sample() const
{
    Sample sample{time(), {}};
    for (int pendulum = 0; pendulum < pendulums(); ++pendulum)
        sample.states[pendulum] = m_runs[pendulum].state();
    return sample;
}

double tickTime(std::int64_t index, double interval)
{
    const auto ticks = static_cast<double>(index);
    for (const double divisor : {std::round(1 / interval), 1e6}) {
        const double dividend = std::round(interval * divisor);
        if (divisor > 0 && dividend / divisor == interval)
            return ticks * dividend / divisor;
    }
    return ticks * interval;
}

} // namespace pendula
