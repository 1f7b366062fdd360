#include "core/chaos/Swarm.h"

#include "core/Kinematics.h"
#include "core/SinCos.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pendula {
namespace {

/// A motion smaller than the tolerance sets no limit on the step, yet must not be made to grow. So
/// the step is kept short against the fastest swing and decay about the bottom, which the traces
/// of the linearised equations bound.
double stableStep(Chain chain)
{
    const double driveRate = std::exchange(chain.drive, {}).rate();
    const Dynamics dynamics(chain);
    constexpr double nudge = 1e-9;
    double swingSquared = 0;
    double decay = 0;
    for (int j = 0; j < dynamics.chain().links; ++j) {
        PerLink nudged{};
        nudged[j] = nudge;
        swingSquared -= dynamics.accelerations(nudged, {}, 0)[j] / nudge;
        decay -= dynamics.accelerations({}, nudged, 0)[j] / nudge;
    }
    return 1 / std::max({std::sqrt(swingSquared) / 1.5, driveRate / 1.5, decay / 5, 1.0});
}

/// The gap shrinks as the sixth power of the step, and the error in a given time as the eighth. The
/// factor is by measurement.
double gapFor(double tolerance)
{
    return 0.15 * std::sqrt(tolerance * std::sqrt(tolerance));
}

/// By measurement too: a series is then as accurate as DOP853 at the same tolerance.
double lastTermFor(double tolerance)
{
    return tolerance / 30;
}

} // namespace

double rateUnitOf(const Chain &chain)
{
    return std::max(1.0, std::sqrt(chain.gravity / reach(chain)));
}

SwarmSettings::SwarmSettings(const Chain &chain, double tolerance)
    : dynamics(chain), terms(dynamics.terms()), allowedGap(gapFor(tolerance)),
      allowedTerm(lastTermFor(tolerance)), rateUnit(rateUnitOf(chain)),
      longestStep(stableStep(chain))
{
    rows.zip(dynamics.coefficients(), [](LaneRow &row, double number) { row.fill(number); });
    stepLimits.fill(longestStep);
}

void SwarmSettings::giveOwnChain(int lane, const Chain &chain)
{
    own.resize(swarmLanes, dynamics);
    own[lane] = Dynamics(chain);
    rows.zip(own[lane].coefficients(), [lane](LaneRow &row, double number) { row[lane] = number; });
    terms = terms | own[lane].terms();
    stepLimits[lane] = stableStep(chain);
    longestStep = std::max(longestStep, stepLimits[lane]);
}

void Swarm::launch(int lane, const SwarmSettings &settings, const State &start)
{
    time[lane] = 0;
    step[lane] = std::min(settings.longestStep, settings.stepLimits[lane]) / 8;
    idealStep[lane] = step[lane];
    credit[lane] = mostCredit;
    for (int j = 0; j < settings.dynamics.chain().links; ++j) {
        const SinCos rod = sinCos(start.angle[j]);
        link[j].sin[lane] = rod.sin;
        link[j].cos[lane] = rod.cos;
        link[j].rate[lane] = start.rate[j];
        link[j].angle[lane] = start.angle[j];
    }
    if (settings.isGeneral()) {
        const SinCos phase = sinCos(start.phase);
        drive.sin[lane] = phase.sin;
        drive.cos[lane] = phase.cos;
        drive.angle[lane] = start.phase;
    }
}

State Swarm::state(int lane, int links) const
{
    State state{.phase = drive.angle[lane]};
    for (int j = 0; j < links; ++j) {
        state.angle[j] = link[j].angle[lane];
        state.rate[j] = link[j].rate[lane];
    }
    return state;
}

State Swarm::exactState(int lane, int links) const
{
    State exact = state(lane, links);
    for (int j = 0; j < links; ++j) {
        const double direction = std::atan2(link[j].sin[lane], link[j].cos[lane]);
        exact.angle[j] = direction + 2 * pi * std::round((exact.angle[j] - direction) / (2 * pi));
    }
    return exact;
}

int Swarm::failures() const
{
    return static_cast<int>(std::ranges::count_if(credit, [](double left) { return left < 0; }));
}

} // namespace pendula
