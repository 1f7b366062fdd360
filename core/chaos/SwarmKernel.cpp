// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "core/chaos/Swarm.h"
#include "core/integrators/Dop853.h"

#include <bit>
#include <utility>

// Vectors of unknown size cannot be members of a struct; NEON serves those processors. SSSE3 would
// add build time for processors from before 2008.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/chaos/SwarmKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pendula::HWY_NAMESPACE {

#include "core/chaos/Lanes-inl.h"

#include "core/Equations-inl.h"
#include "core/chaos/SwarmStep-inl.h"

/// The step to try after one of `dt`, given what would have suited it and the one before.
inline Lanes nextStep(Lanes dt, Lanes ideal, Lanes earlierIdeal, Mask accepted)
{
    // Where steps are shrinking they will go on doing so, and foreseeing that saves rejections.
    const Lanes trend = choose(accepted, min(ideal / earlierIdeal, 1.0), 1.0);
    return max(0.85 * ideal * trend, 0.2 * dt);
}

/// Whether an angle that went from `from` to `to` may have been past ±π on the way.
inline Mask mayHavePassedTop(Lanes from, Lanes to, Lanes fromRate, Lanes toRate, Lanes dt)
{
    const Lanes overshoot = 0.5 * dt * max(abs(fromRate), abs(toRate));
    return pi < max(abs(from), abs(to)) + choose(fromRate * toRate < 1e-300, overshoot, 0.0);
}

template <int N>
HWY_FLATTEN LaneReport attempt(const Course &course, const Swarm &from, Swarm &to)
{
    LaneReport report;
    alignas(Swarm) Swarm::Row errors;
    for (int first = 0; first < course.lanes; first += Lanes::count) {
        const Lanes time(from.time, first);
        const Lanes step(from.step, first);
        const Lanes credit(from.credit, first);
        const Lanes earlierIdeal(from.idealStep, first);
        const Lanes remaining = course.end - time;
        const Mask moving = hn::AndNot(credit < 0.0, 0.0 < remaining);
        const Mask midway = step < remaining;
        const Lanes dt = choose(moving, min(step, remaining), 0.0);

        Phase<N> start;
        for (int j = 0; j < N; ++j) {
            start.sin[j] = {from.link[j].sin, first};
            start.cos[j] = {from.link[j].cos, first};
            start.rate[j] = {from.link[j].rate, first};
        }
        const Trial<N> trial = Dop853Step<N>(course, start, dt).take();
        trial.errorSquared.store(errors, first);
        const Lanes error(errors, course.twins ? first % (Swarm::lanes / 2) : first);
        const Mask accepted = hn::And(moving, error < 1.0);

        for (int j = 0; j < N; ++j) {
            const Lanes angle(from.link[j].angle, first);
            const Lanes endAngle = angle + trial.turn[j];
            choose(accepted, trial.end.sin[j], start.sin[j]).store(to.link[j].sin, first);
            choose(accepted, trial.end.cos[j], start.cos[j]).store(to.link[j].cos, first);
            choose(accepted, trial.end.rate[j], start.rate[j]).store(to.link[j].rate, first);
            choose(accepted, endAngle, angle).store(to.link[j].angle, first);
            if (course.watchesFlips) {
                const Mask near =
                    mayHavePassedTop(angle, endAngle, start.rate[j], trial.end.rate[j], dt);
                report.mayHaveFlipped |= bitsOf(hn::And(accepted, near)) << first;
            }
        }

        // A step that was cut short to land on the end says little about the next, and is free.
        const Mask arrived = hn::AndNot(midway, accepted);
        const Mask judged = hn::AndNot(arrived, moving);
        const Lanes ideal = dt * min(roughInverseSixteenthRoot(error), 4.0);
        const Lanes next = min(nextStep(dt, ideal, earlierIdeal, accepted), course.longestStep);
        const Lanes earned = choose(accepted, dt * Swarm::attemptsPerSecond, 0.0);
        const Lanes newCredit = min(credit + earned, Swarm::mostCredit) - choose(judged, 1.0, 0.0);
        choose(arrived, course.end, choose(accepted, time + dt, time)).store(to.time, first);
        choose(judged, next, choose(arrived, max(next, step), step)).store(to.step, first);
        choose(hn::And(accepted, midway), ideal, earlierIdeal).store(to.idealStep, first);
        newCredit.store(to.credit, first);
        report.stopped |= bitsOf(hn::Or(hn::Not(judged), newCredit < 0.0)) << first;
    }
    return report;
}

LaneReport attemptForAnyChain(const Course &course, const Swarm &from, Swarm &to)
{
    static constexpr std::array<decltype(&attempt<1>), maxLinks> byLinks{
        attempt<1>, attempt<2>, attempt<3>, attempt<4>, attempt<5>};
    return byLinks[course.dynamics.chain().links - 1](course, from, to);
}

} // namespace pendula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pendula {

HWY_EXPORT(attemptForAnyChain);

LaneReport attemptStep(const Course &course, const Swarm &from, Swarm &to)
{
    return HWY_DYNAMIC_DISPATCH(attemptForAnyChain)(course, from, to);
}

std::vector<std::string> vectorTargets()
{
    std::vector<std::string> names;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        names.emplace_back(hwy::TargetName(target));
    return names;
}

void useVectorTarget(const std::string &name)
{
    hwy::SetSupportedTargetsForTest(0);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (name == hwy::TargetName(target))
            hwy::SetSupportedTargetsForTest(target);
    }
}

} // namespace pendula
#endif
