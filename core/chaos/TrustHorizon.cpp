#include "core/chaos/TrustHorizon.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pendula {
namespace {

constexpr double shadowTolerance = 1e-15;               ///< rad in one step
constexpr double shadowStep = 0.00125;                  ///< s at most
constexpr double shadowDoubt = TrustHorizon::limit / 5; ///< rad between the two shadows

State nudgedByRoundOff(State state)
{
    for (double &angle : state.angle)
        angle += std::max(1.0, std::abs(angle)) * 4e-16;
    return state;
}

} // namespace

TrustHorizon::Shadow::Shadow(const Chain &chain, const State &start, double longestStep)
    : settings(chain, shadowTolerance)
{
    settings.longestStep = std::min(settings.longestStep, longestStep);
    settings.lanes = 1;
    swarm.launch(0, settings, start);
}

bool TrustHorizon::Shadow::advanceTo(double elapsed)
{
    settings.end = elapsed;
    while (swarm.time[0] < elapsed && !swarm.hasFailed(0))
        attemptStep(settings, swarm, swarm);
    return !swarm.hasFailed(0);
}

double TrustHorizon::Shadow::gapTo(const State &state) const
{
    double gap = 0;
    for (int j = 0; j < settings.dynamics.chain().links; ++j)
        gap = std::max(gap, std::abs(swarm.link[j].angle[0] - state.angle[j]));
    return gap;
}

State TrustHorizon::Shadow::state() const
{
    return swarm.state(0, settings.dynamics.chain().links);
}

TrustHorizon::TrustHorizon(const Run &start)
    : m_shadow(start.chain(), start.state(), shadowStep),
      m_check(start.chain(), nudgedByRoundOff(start.state()), 2 * shadowStep), m_run(start),
      m_start(start.time()),
      // Whole steps, since a side step would cost as much again.
      m_interval(start.method().stepSize() * std::ceil(0.004 / start.method().stepSize())),
      m_trust{.time = m_start}
{
}

void TrustHorizon::advanceTo(double time, const Stop &stop)
{
    while (!isFinal() && m_trust.time < time) {
        m_trust = compareAt(m_start + double(++m_comparisons) * m_interval);
        if (stop())
            return;
    }
}

bool TrustHorizon::hasFailed() const
{
    return m_shadow.swarm.hasFailed(0) || m_check.swarm.hasFailed(0);
}

Trust TrustHorizon::compareAt(double time)
{
    using Verdict = Trust::Verdict;
    if (!m_shadow.advanceTo(time - m_start) || !m_check.advanceTo(time - m_start)
        || m_shadow.gapTo(m_check.state()) > shadowDoubt)
        return {Verdict::ShadowLost, m_trust.time};
    if (m_run.advanceTo(time) != StepStatus::Ok)
        return {Verdict::RunStopped, m_trust.time};

    const double before = std::exchange(m_gap, m_shadow.gapTo(m_run.state()));
    if (m_gap < limit)
        return {Verdict::Holds, time};
    return {Verdict::Ends, std::lerp(m_trust.time, time, (limit - before) / (m_gap - before))};
}

} // namespace pendula
