#pragma once

#include "core/integrators/Integrator.h"

#include <algorithm>
#include <cmath>

namespace pendula {

struct Method {
    /// In one cycle of a drive or a spring: the fewest steps that are allowed, and the fewest that
    /// Auto takes for a drive.
    static constexpr int fewestStepsPerCycle = 8;
    static constexpr int usualStepsPerCycle = 20;
    static constexpr double shortestStep = 1e-5; ///< s

    int integratorIndex = 0; ///< Into integrators().
    double step = 0;         ///< s. Zero: the integrator's default.
    bool guard = true;

    [[nodiscard]] const Integrator &integrator() const { return integrators()[integratorIndex]; }
    [[nodiscard]] double stepSize() const { return step > 0 ? step : integrator().defaultStep; }
    [[nodiscard]] bool isGuarded() const { return guard && integrator().tolerance.calm > 0; }
    /// Gives this method, unless its step is automatic and must be divided to follow a drive or a
    /// spring.
    [[nodiscard]] Method suitedTo(const Dynamics &dynamics) const
    {
        const Drive &drive = dynamics.drive();
        double parts =
            drive.isOn() ? std::ceil(stepSize() * drive.frequency * usualStepsPerCycle - 1e-9) : 1;
        // A spring's energy can be exact while its phase drifts, so the guard would not notice.
        const double mostTurn = integrator().order > 4 ? 0.2 : 0.02; // rad in a step
        while (integrator().order > 1 && stepSize() / parts * dynamics.springRate() > mostTurn
               && stepSize() / parts > shortestStep)
            parts *= 2;
        return step == 0 && parts > 1 ? Method{integratorIndex, stepSize() / parts, guard} : *this;
    }
    [[nodiscard]] bool canFollow(const Dynamics &dynamics) const
    {
        const double frequency =
            std::max(dynamics.drive().rate(), dynamics.springRate()) / (2 * pi);
        return step * frequency * fewestStepsPerCycle <= 1 + 1e-9;
    }

    bool operator==(const Method &) const = default;
};

/// A row of pendulums that are let go together, each a little quicker than the one before.
struct Wave {
    static constexpr int mostPendulums = 50;

    int count = 0;     ///< Zero for no wave.
    double cycle = 60; ///< s after which they line up again
    int swings = 51; ///< The first and longest makes so many in that time, and each next one more.

    [[nodiscard]] bool isOn() const { return count > 0; }
    /// The period of one of them, counted from 0, in s.
    [[nodiscard]] double periodOf(int member) const { return cycle / (swings + member); }
    /// Its length, as a share of the first's.
    [[nodiscard]] double lengthShareOf(int member) const
    {
        const double share = double(swings) / (swings + member);
        return share * share;
    }

    bool operator==(const Wave &) const = default;
};

/// All that decides the motion of one pendulum. Values past the last link are ignored.
struct Setup {
    Chain chain;
    Method method;
    PerLink angle{fromDegrees(120), fromDegrees(150), fromDegrees(150), fromDegrees(150),
                  fromDegrees(150)}; ///< rad at the start
    PerLink rate{};                  ///< rad/s at the start
    double stretch = 0;     ///< m beyond the length at which a spring hangs at rest, at the start
    double stretchRate = 0; ///< m/s at the start
    Wave wave;              ///< The one that it leads.

    /// In m, of a member of its wave.
    [[nodiscard]] double lengthOf(int member) const
    {
        return chain.length[0] * wave.lengthShareOf(member);
    }
    [[nodiscard]] State start() const
    {
        State state;
        for (int j = 0; j < chain.links; ++j) {
            state.angle[j] = angle[j];
            state.rate[j] = rate[j];
        }
        if (chain.hasSpring()) {
            state.angle[stretchPlace] = stretch;
            state.rate[stretchPlace] = stretchRate;
        }
        return state;
    }
    /// Takes the start from the places of `state` that are its own.
    void startAt(const State &state)
    {
        std::copy_n(state.angle.begin(), chain.links, angle.begin());
        std::copy_n(state.rate.begin(), chain.links, rate.begin());
        if (chain.hasSpring()) {
            stretch = state.angle[stretchPlace];
            stretchRate = state.rate[stretchPlace];
        }
    }

    bool operator==(const Setup &) const = default;
};

} // namespace pendula
