#pragma once

#include "core/integrators/Integrator.h"

namespace pendula {

struct Method {
    int integratorIndex = 0; ///< Into integrators().
    double step = 0;         ///< s. Zero: the integrator's default.
    bool guard = true;

    [[nodiscard]] const Integrator &integrator() const { return integrators()[integratorIndex]; }
    [[nodiscard]] double stepSize() const { return step > 0 ? step : integrator().defaultStep; }
    [[nodiscard]] bool isGuarded() const { return guard && integrator().tolerance.calm > 0; }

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
