#pragma once

#include "core/integrators/Integrator.h"

#include <cmath>

namespace pendula {

struct Method {
    /// In one cycle of a drive: the fewest steps that are allowed, and the fewest that Auto takes.
    static constexpr int fewestStepsPerCycle = 8;
    static constexpr int usualStepsPerCycle = 20;

    int integratorIndex = 0; ///< Into integrators().
    double step = 0;         ///< s. Zero: the integrator's default.
    bool guard = true;

    [[nodiscard]] const Integrator &integrator() const { return integrators()[integratorIndex]; }
    [[nodiscard]] double stepSize() const { return step > 0 ? step : integrator().defaultStep; }
    [[nodiscard]] bool isGuarded() const { return guard && integrator().tolerance.calm > 0; }
    /// Gives this method, unless its step is automatic and must be divided to follow `drive`.
    [[nodiscard]] Method suitedTo(const Drive &drive) const
    {
        const double parts = std::ceil(stepSize() * drive.frequency * usualStepsPerCycle - 1e-9);
        return drive.isOn() && step == 0 && parts > 1
                   ? Method{integratorIndex, stepSize() / parts, guard}
                   : *this;
    }
    [[nodiscard]] bool canFollow(const Drive &drive) const
    {
        return !drive.isOn() || step * drive.frequency * fewestStepsPerCycle <= 1 + 1e-9;
    }

    bool operator==(const Method &) const = default;
};

/// All that decides the motion of one pendulum. Values past the last link are ignored.
struct Setup {
    Chain chain;
    Method method;
    PerLink angle{fromDegrees(120), fromDegrees(150), fromDegrees(150), fromDegrees(150),
                  fromDegrees(150)}; ///< rad at the start
    PerLink rate{};                  ///< rad/s at the start

    [[nodiscard]] State start() const
    {
        State state;
        for (int j = 0; j < chain.links; ++j) {
            state.angle[j] = angle[j];
            state.rate[j] = rate[j];
        }
        return state;
    }

    bool operator==(const Setup &) const = default;
};

} // namespace pendula
