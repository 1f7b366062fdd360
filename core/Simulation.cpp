#include "core/Simulation.h"

#include <cassert>
#include <cmath>

namespace pendula {

Simulation::Simulation(const std::vector<Setup> &setups) : m_runs(setups.begin(), setups.end())
{
    assert(!setups.empty() && setups.size() <= maxPendulums);
}

std::optional<Failure> Simulation::advanceTo(double time)
{
    const auto advance = [time](Run &run, int pendulum) -> std::optional<Failure> {
        Failure failure{StepStatus::Ok, pendulum};
        failure.status = run.advanceTo(time, &failure.time);
        return failure.status == StepStatus::Ok ? std::nullopt : std::optional(failure);
    };
    const Run earlierA = m_runs[pendulumA];
    const std::optional<Failure> ofA = advance(m_runs[pendulumA], pendulumA);
    if (pendulums() == 1)
        return ofA;

    // B is tried even if A has failed, since it may fail sooner.
    Run b = m_runs[pendulumB];
    const std::optional<Failure> ofB = advance(b, pendulumB);
    if (!ofA && !ofB) {
        m_runs[pendulumB] = b;
        return std::nullopt;
    }
    m_runs[pendulumA] = earlierA;
    return ofA && (!ofB || ofA->time <= ofB->time) ? ofA : ofB;
}

void Simulation::retune(const std::vector<Setup> &setups)
{
    assert(std::ssize(setups) == pendulums());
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
    assert(interval > 0);
    const auto ticks = static_cast<double>(index);
    for (const double divisor : {std::round(1 / interval), 1e6}) {
        const double dividend = std::round(interval * divisor);
        if (divisor > 0 && dividend / divisor == interval)
            return ticks * dividend / divisor;
    }
    return ticks * interval;
}

} // namespace pendula
