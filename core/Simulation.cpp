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
    const double frequency = std::round(1 / interval);
    const auto ticks = static_cast<double>(index);
    return frequency > 0 && 1 / frequency == interval ? ticks / frequency : ticks * interval;
}

} // namespace pendula
