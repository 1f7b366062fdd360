#include "core/chaos/PoincareSection.h"

#include "core/Kinematics.h"
#include "core/SinCos.h"
#include "core/chaos/Passage.h"
#include "core/chaos/Rise.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace pendula {
namespace {

/// θ₁ over a short stretch of a run.
struct FirstAngle {
    const Run &from;
    const Run &to;

    [[nodiscard]] double time(double s) const { return std::lerp(from.time(), to.time(), s); }
    [[nodiscard]] double value(double s) const { return state(s).angle[0]; }
    [[nodiscard]] double slope(double s) const { return state(s).rate[0]; }

    [[nodiscard]] State state(double s) const
    {
        if (s == 0 || s == 1)
            return (s == 0 ? from : to).state();
        Run run = from;
        return (run.advanceTo(time(s)) == StepStatus::Ok ? run : to).state();
    }
};

std::optional<Failure> visitStrobes(Simulation &simulation, double time,
                                    const std::function<void(const Simulation &)> &visit)
{
    const Run &run = simulation.run(pendulumA);
    const double cycle = 1 / run.chain().drive.frequency;
    const double origin = run.baseline().time - run.baseline().state.phase / (2 * pi) * cycle;
    const auto strobe = [&](std::int64_t index) { return origin + tickTime(index, cycle); };
    // One that is at the present has been visited, unless the run is at its start.
    const double after = run.time() > 0 ? run.time() : -1;
    for (auto index = static_cast<std::int64_t>((run.time() - origin) / cycle);
         strobe(index) <= time; ++index) {
        if (strobe(index) <= after)
            continue;
        if (const std::optional<Failure> failure = simulation.advanceTo(strobe(index)))
            return failure;
        visit(simulation);
    }
    return simulation.advanceTo(time);
}

} // namespace

SectionPoint sectionPointOf(const Dynamics &dynamics, const State &state)
{
    return {wrapAngle(state.angle[1]), dynamics.momenta(state.angle, state.rate)[1]};
}

PoincareSection::PoincareSection(Chain chain, double energy)
    : m_dynamics(chain.ideal()), m_energy(energy)
{
    assert(chain.links == 2 && std::isfinite(energy));
}

double PoincareSection::widestAngle() const
{
    const double upright = 2 * m_dynamics.weight(1);
    return m_energy >= upright ? pi : 2 * std::asin(std::sqrt(m_energy / upright));
}

double PoincareSection::largestMomentum(double angle) const
{
    const double kinetic = m_energy - m_dynamics.potentialEnergy({.angle = {0, angle}});
    return std::sqrt(2 * m_dynamics.inertia(1) * std::max(0.0, kinetic));
}

std::optional<State> PoincareSection::startAt(SectionPoint point) const
{
    // The kinetic energy is p₂² / 2 M₂₂ + (M₁₁ − M₁₂² / M₂₂) ω₁² / 2.
    const double largest = largestMomentum(point.angle);
    if (!(std::abs(point.momentum) < largest))
        return std::nullopt;
    const double mixed = m_dynamics.coupling(0, 1) * sinCos(point.angle).cos;
    const double determinant = m_dynamics.inertia(0) * m_dynamics.inertia(1) - mixed * mixed;
    const double rate =
        std::sqrt((largest - point.momentum) * (largest + point.momentum) / determinant);
    return State{.angle = {0, point.angle},
                 .rate = {rate, (point.momentum - mixed * rate) / m_dynamics.inertia(1)}};
}

std::vector<State> PoincareSection::spreadStarts(int count) const
{
    // Half lie on the line of symmetry θ₂ = 0, which cuts the main rings evenly. The rest are
    // scattered by the golden ratio, to meet the islands elsewhere.
    constexpr double golden = 0.6180339887498949;
    std::vector<State> starts;
    for (int index = 0; index < count; ++index) {
        const double across = index % 2 == 0 ? 0 : 2 * std::fmod(index * golden / 2, 1.0) - 1;
        const double up = (2.0 * index + 1) / count - 1;
        const double angle = across * widestAngle();
        if (const std::optional<State> start = startAt({angle, up * largestMomentum(angle)}))
            starts.push_back(*start);
    }
    return starts;
}

std::optional<Failure> visitSectionCrossings(Simulation &simulation, double time,
                                             const std::function<void(const Simulation &)> &visit)
{
    if (simulation.run(pendulumA).chain().drive.isOn())
        return visitStrobes(simulation, time, visit);
    const double step = simulation.run(pendulumA).method().stepSize();
    Simulation before = simulation;
    for (auto index = static_cast<std::int64_t>(simulation.time() / step); before.time() < time;
         before = simulation) {
        const double next = std::clamp(tickTime(++index, step), before.time(), time);
        if (const std::optional<Failure> failure = simulation.advanceTo(next))
            return failure;

        const FirstAngle angle{before.run(pendulumA), simulation.run(pendulumA)};
        const std::optional<Stretch> rising = risingStretch(angle);
        if (!rising)
            continue;
        const double highest = angle.value(rising->to);
        for (double level = nextWholeTurn(angle.value(rising->from)); level < highest;
             level += 2 * pi) {
            const auto isThere = [&](double s) { return angle.value(s) >= level; };
            const double share = isThere(0) && rising->from == 0 ? 0 : onset(*rising, 44, isThere);
            Simulation crossing = before;
            if (const std::optional<Failure> failure = crossing.advanceTo(angle.time(share)))
                return failure;
            visit(crossing);
        }
    }
    return std::nullopt;
}

} // namespace pendula
