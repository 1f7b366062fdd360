#pragma once

#include "core/Simulation.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>

namespace pendula {

inline int integratorIndex(std::string_view key)
{
    return static_cast<int>(std::ranges::find(integrators(), key, &Integrator::key)
                            - integrators().begin());
}

/// Links of 1 m and 1 kg under 9.81 m/s², released from these angles in degrees.
inline Setup unitChain(std::initializer_list<double> degrees)
{
    Setup setup{
        .chain = {static_cast<int>(degrees.size()), {1, 1, 1, 1, 1}, {1, 1, 1, 1, 1}, 9.81}};
    std::ranges::transform(degrees, setup.angle.begin(), fromDegrees);
    return setup;
}

/// The default triple from the angles at which its long-run energy figures are stated.
inline Setup defaultTriple(std::string_view integrator, bool guard)
{
    return {.chain = {.links = 3},
            .method = {integratorIndex(integrator), 0, guard},
            .angle = {2, 2.25, 2.5}};
}

/// Draws each physical setting from its whole slider range, as a finger on the slider would.
inline Setup randomSliderSetup(std::mt19937_64 &random, int links)
{
    // Not std::uniform_real_distribution, which differs between standard libraries.
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random() >> 11) * 0x1p-53);
    };
    Setup setup{.chain = {.links = links, .gravity = between(0, 30)}};
    setup.chain.damping = random() % 2 == 0 ? 0 : 20 * std::pow(between(0, 1), 3);
    const bool fromRest = random() % 2 == 0;
    for (int j = 0; j < links; ++j) {
        setup.chain.length[j] = between(0.1, 3);
        setup.chain.mass[j] = std::exp(between(std::log(0.05), std::log(10)));
        setup.angle[j] = between(-pi, pi);
        setup.rate[j] = fromRest ? 0 : between(-20, 20);
    }
    return setup;
}

/// The same, with the rods, each kind of friction and the drive drawn from their sliders too.
inline Setup randomDrivenSetup(std::mt19937_64 &random, int links)
{
    const auto share = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
    const auto upTo = [&](double most) {
        return random() % 2 == 0 ? 0 : most * std::pow(share(), 3);
    };
    Setup setup = randomSliderSetup(random, links);
    Chain &chain = setup.chain;
    for (int j = 0; j < links; ++j) {
        chain.rodMass[j] = upTo(5);
        chain.inertia[j] = upTo(2);
        chain.jointDamping[j] = upTo(1);
        if (chain.rodMass[j] > 0.05 && random() % 4 == 0)
            chain.mass[j] = 0;
    }
    chain.drag = upTo(1);
    chain.dryFriction = upTo(1);
    chain.drive = {static_cast<DriveKind>(random() % 4), 0.05 * std::pow(400, share()),
                   30 * std::pow(share(), 3), 0.3 * share()};
    return setup;
}

/// The scalar path, with a step so short that it can stand for the true motion.
inline Run fineRun(Setup setup, double step = 0.002)
{
    setup.method = {integratorIndex("dop853"), step, false};
    return Run(setup);
}

/// Of fineRun; NaN if that stops.
inline State fineStateAt(const Setup &setup, double seconds, double step = 0.002)
{
    Run run = fineRun(setup, step);
    return run.advanceTo(seconds) == StepStatus::Ok ? run.state()
                                                    : State{.angle = {NAN, NAN, NAN, NAN, NAN}};
}

/// Damping that stops the rods within nanoseconds, which no explicit method can follow.
inline Setup hopelesslyStiff()
{
    return {.chain = {.length = {0.01, 0.01}, .mass = {0.001, 0.001}, .damping = 1000}};
}

/// Runs on to `seconds`, and gives the largest energy error after any step; ∞ if the run stops.
inline double worstEnergyError(Run &run, double seconds)
{
    const double step = run.method().stepSize();
    double worst = 0;
    for (auto index = std::llround(run.time() / step) + 1; index <= std::llround(seconds / step);
         ++index) {
        if (run.advanceTo(tickTime(index, step)) != StepStatus::Ok)
            return INFINITY;
        worst = std::max(worst, std::abs(run.energyError(run.state())));
    }
    return worst;
}

/// Every bit of the default triple's last angle after a minute of chaos, for each guarded method.
inline std::string chaoticFingerprint()
{
    std::ostringstream bits;
    for (const char *key : {"glrk4", "rk4", "dop853"}) {
        Run run(defaultTriple(key, true));
        if (run.advanceTo(60) == StepStatus::Ok)
            bits << std::hexfloat << run.state().angle[2] << ' ';
    }
    return bits.str();
}

} // namespace pendula
