#include "core/chaos/SectionOrbits.h"

#include "core/Kinematics.h"
#include "core/chaos/Passage.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

constexpr double sectionTolerance = 1e-11; ///< rad in one step
constexpr double swingsPerOrbit = 500;

/// Roughly how long θ₁ takes to come round, in s.
double swingTime(const PoincareSection &section)
{
    const Chain &chain = section.dynamics().chain();
    const double rate = std::max(std::sqrt(chain.gravity / reach(chain)),
                                 section.dynamics().straightRate(section.energy()) / 2);
    return rate > 0 ? 2 * pi / rate : 0;
}

bool isWithin(SectionPoint point, const SectionWindow &window)
{
    return point.angle >= window.low.angle && point.angle <= window.high.angle
           && point.momentum >= window.low.momentum && point.momentum <= window.high.momentum;
}

} // namespace

SectionOrbits::SectionOrbits(const PoincareSection &section, int count)
    : m_section(section), m_settings(section.dynamics().chain(), sectionTolerance)
{
    m_settings.end = swingsPerOrbit * swingTime(section);
    m_settings.longestStep = std::min(m_settings.longestStep, swingTime(section) / 16);
    for (const State &start : section.spreadStarts(count))
        add(start);
}

SectionOrbits::SectionOrbits(const PoincareSection &section, const SectionWindow &window)
    : SectionOrbits(section, 0)
{
    constexpr int side = 7;
    constexpr double longest = 16; // times the usual
    const auto [low, high] = window;
    const double share = (high.angle - low.angle) / (2 * section.widestAngle())
                         * (high.momentum - low.momentum) / (2 * section.largestMomentum(0));
    m_window = window;
    m_settings.end *= share > 1 / longest ? std::max(1.0, 1 / share) : longest;
    // Off the grid, so that mirrored starts do not give the same ring twice.
    for (int start = 0; start < side * side - 1; ++start) {
        const double across = (start + 0.5) / (side * side - 1);
        const double up = (start % side + 0.4) / side;
        if (const auto state = section.startAt({std::lerp(low.angle, high.angle, across),
                                                std::lerp(low.momentum, high.momentum, up)}))
            add(*state);
    }
}

void SectionOrbits::add(const State &start)
{
    const auto lane = static_cast<int>(m_orbits.size() % Swarm::lanes);
    if (lane == 0)
        m_groups.emplace_back().swarm.time.fill(m_settings.end); // Unused lanes have arrived.
    m_groups.back().swarm.launch(lane, m_settings, start);
    m_groups.back().isMoving = true;
    m_orbits.emplace_back();
}

void SectionOrbits::advance(const Stop &stop)
{
    while (!isFinished()) {
        for (int group = 0; group < std::ssize(m_groups); ++group) {
            if (m_groups[group].isMoving)
                step(group);
        }
        if (stop())
            return;
    }
}

bool SectionOrbits::isFinished() const
{
    return std::ranges::none_of(m_groups, &Group::isMoving);
}

double SectionOrbits::share() const
{
    double earliest = m_settings.end;
    for (const Group &group : m_groups) {
        if (group.isMoving)
            earliest = std::min(earliest, std::ranges::min(group.swarm.time));
    }
    return isFinished() ? 1 : earliest / m_settings.end;
}

int SectionOrbits::failures() const
{
    int count = 0;
    for (const Group &group : m_groups)
        count += group.swarm.failures();
    return count;
}

void SectionOrbits::step(int group)
{
    Swarm &swarm = m_groups[group].swarm;
    const Swarm before = swarm;
    m_groups[group].isMoving = attemptStep(m_settings, before, swarm).stopped != LaneReport::all;
    for (int lane = 0; lane < Swarm::lanes; ++lane) {
        const double dt = swarm.time[lane] - before.time[lane];
        if (dt == 0)
            continue;
        const std::optional<State> crossing =
            crossingWithin(m_settings.dynamics, before.state(lane, 2), swarm.state(lane, 2), dt);
        if (!crossing)
            continue;
        const SectionPoint point = sectionPointOf(m_settings.dynamics, *crossing);
        if (!m_window || isWithin(point, *m_window))
            m_orbits[group * Swarm::lanes + lane].push_back(point);
    }
}

} // namespace pendula
