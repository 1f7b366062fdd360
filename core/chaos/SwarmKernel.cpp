// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "core/chaos/Swarm.h"
#include "core/integrators/Dop853.h"

#include <algorithm>
#include <bit>
#include <span>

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
#include "core/chaos/Phase-inl.h"

#include "core/chaos/Dop853Step-inl.h"
#include "core/chaos/SeriesStep-inl.h"

// A kind of step, such as Dop853Step, is given its `start` and `dt`, and is evaluated in so many
// `stages`. Its error is below 1 if it may be taken. Once shortened for that error, or for its
// twin's, it gives its `turn` and its change.

/// The step to try after one of `dt`, given what would have suited it and the one before.
inline Lanes nextStep(Lanes dt, Lanes ideal, Lanes earlierIdeal, Mask accepted)
{
    // Where steps are shrinking they will go on doing so, and foreseeing that saves rejections.
    const Lanes trend = choose(accepted, min(ideal / earlierIdeal, 1.0), 1.0);
    constexpr double shortest = 1e-30; // s. Never zero, which would mean that the lane has stopped.
    return max(0.8 * ideal * trend, max(0.2 * dt, shortest));
}

/// Whether an angle that went from `from` to `to` may have been past ±π on the way.
inline Mask mayHavePassedTop(Lanes from, Lanes to, Lanes fromRate, Lanes toRate, Lanes dt)
{
    const Lanes overshoot = 0.5 * dt * max(abs(fromRate), abs(toRate));
    return pi < max(abs(from), abs(to)) + choose(fromRate * toRate < 1e-300, overshoot, 0.0);
}

/// Sets up the step of the vector that begins at lane `first`. A lane that has stopped gets 0 s.
template <int N, bool General, typename Step>
void begin(Step &step, const SwarmSettings &settings, const Swarm &from, int first)
{
    const Lanes remaining = settings.end - Lanes(from.time, first);
    const Mask moving = hn::AndNot(Lanes(from.credit, first) < 0.0, 0.0 < remaining);
    step.dt = choose(moving, min({from.step, first}, remaining), 0.0);
    for (int j = 0; j < N; ++j) {
        step.start.sin[j] = {from.link[j].sin, first};
        step.start.cos[j] = {from.link[j].cos, first};
        step.start.rate[j] = {from.link[j].rate, first};
        step.turn[j] = 0.0;
    }
    if constexpr (General) {
        step.start.sin[N] = {from.drive.sin, first};
        step.start.cos[N] = {from.drive.cos, first};
    }
}

/// Stage by stage, so that the processor works on one vector while it waits for another.
template <typename Step>
void evaluateStages(const SwarmSettings &settings, std::span<Step> steps)
{
    const auto evaluate = [&](int stage) {
        for (int vector = 0; vector < std::ssize(steps); ++vector)
            steps[vector].evaluate(settings, vector * Lanes::count, stage);
    };
    // For longer chains, unrolling would add much to the build time.
    if constexpr (Step::Variables::angles <= 2) {
        HWY_UNROLL(12)
        for (int stage = 0; stage < Step::stages; ++stage)
            evaluate(stage);
    } else {
        for (int stage = 0; stage < Step::stages; ++stage)
            evaluate(stage);
    }
}

/// Moves the rods of the accepted lanes, and gives those that may have flipped.
template <int N, bool General, typename Step>
std::uint32_t moveRods(const Step &step, Mask accepted, const SwarmSettings &settings,
                       const Swarm &from, Swarm &to, int first)
{
    const Phase<N, General> &start = step.start;
    const Phase<N, General> end = start.movedBy(step.change());
    std::uint32_t near = 0;
    for (int j = 0; j < N; ++j) {
        const Lanes angle(from.link[j].angle, first);
        const Lanes endAngle = angle + step.turn[j];
        choose(accepted, end.sin[j], start.sin[j]).store(to.link[j].sin, first);
        choose(accepted, end.cos[j], start.cos[j]).store(to.link[j].cos, first);
        choose(accepted, end.rate[j], start.rate[j]).store(to.link[j].rate, first);
        choose(accepted, endAngle, angle).store(to.link[j].angle, first);
        if (settings.watchesFlips)
            near |= bitsOf(mayHavePassedTop(angle, endAngle, start.rate[j], end.rate[j], step.dt));
    }
    if constexpr (General) {
        const Lanes phaseTurn =
            choose(accepted, step.dt * Lanes(settings.rows.driveRate, first), 0.0);
        choose(accepted, end.sin[N], start.sin[N]).store(to.drive.sin, first);
        choose(accepted, end.cos[N], start.cos[N]).store(to.drive.cos, first);
        (Lanes(from.drive.angle, first) + phaseTurn).store(to.drive.angle, first);
    }
    return near & bitsOf(accepted);
}

/// Sets the time, step and credit of each lane after its attempt, and gives those that stop.
inline std::uint32_t moveClocks(Lanes dt, Lanes error, Mask accepted, const SwarmSettings &settings,
                                const Swarm &from, Swarm &to, int first)
{
    const Lanes time(from.time, first);
    const Lanes step(from.step, first);
    const Lanes earlierIdeal(from.idealStep, first);
    const Mask midway = dt < settings.end - time;

    // A step that was cut short to land on the end says little about the next, and is free.
    const Mask arrived = hn::AndNot(midway, accepted);
    const Mask judged = hn::AndNot(arrived, 0.0 < dt);
    // DOP853's error, a square, goes with the twelfth power of the step. This root is calmer.
    const Lanes ideal = dt * min(roughInverseSixteenthRoot(error), 4.0);
    const Lanes longest = min({settings.stepLimits, first}, settings.longestStep);
    const Lanes next = min(nextStep(dt, ideal, earlierIdeal, accepted), longest);
    const Lanes earned = choose(accepted, dt * Swarm::attemptsPerSecond, 0.0);
    const Lanes credit =
        min(Lanes(from.credit, first) + earned, Swarm::mostCredit) - choose(judged, 1.0, 0.0);
    choose(arrived, settings.end, choose(accepted, time + dt, time)).store(to.time, first);
    choose(judged, next, choose(arrived, max(next, step), step)).store(to.step, first);
    choose(hn::And(accepted, midway), ideal, earlierIdeal).store(to.idealStep, first);
    credit.store(to.credit, first);
    return bitsOf(hn::Or(hn::Not(judged), credit < 0.0));
}

template <int N, bool General, typename Step = Dop853Step<N, General>>
HWY_FLATTEN LaneReport attempt(const SwarmSettings &settings, const Swarm &from, Swarm &to)
{
    std::array<Step, Swarm::lanes / Lanes::count> steps;
    const int vectors = (settings.lanes + Lanes::count - 1) / Lanes::count;
    for (int vector = 0; vector < vectors; ++vector)
        begin<N, General>(steps[vector], settings, from, vector * Lanes::count);
    evaluateStages<Step>(settings, std::span(steps).first(vectors));

    LaneReport report;
    alignas(Swarm) Swarm::Row errors;
    for (int vector = 0; vector < vectors; ++vector) {
        Step &step = steps[vector];
        const int first = vector * Lanes::count;
        step.error(settings).store(errors, first);
        const Lanes error =
            step.shortenFor({errors, settings.twins ? first % (Swarm::lanes / 2) : first});
        const Mask accepted = hn::And(0.0 < step.dt, error < 1.0);
        report.mayHaveFlipped |= moveRods<N, General>(step, accepted, settings, from, to, first)
                                 << first;
        report.stopped |= moveClocks(step.dt, error, accepted, settings, from, to, first) << first;
    }
    return report;
}

template <bool General>
constexpr std::array<decltype(&attempt<1, General>), maxLinks> attemptByLinks{
    attempt<1, General>, attempt<2, General>, attempt<3, General>, attempt<4, General>,
    attempt<5, General>};

LaneReport attemptForAnyChain(const SwarmSettings &settings, const Swarm &from, Swarm &to)
{
    if (settings.isGeneral() && SeriesStep::suits(settings))
        return attempt<1, true, SeriesStep>(settings, from, to);
    const auto &byLinks = settings.isGeneral() ? attemptByLinks<true> : attemptByLinks<false>;
    return byLinks[settings.dynamics.chain().links - 1](settings, from, to);
}

} // namespace pendula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pendula {

HWY_EXPORT(attemptForAnyChain);

LaneReport attemptStep(const SwarmSettings &settings, const Swarm &from, Swarm &to)
{
    return HWY_DYNAMIC_DISPATCH(attemptForAnyChain)(settings, from, to);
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
