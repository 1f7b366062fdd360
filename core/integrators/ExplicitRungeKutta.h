#pragma once

#include "core/integrators/Integrator.h"

namespace pendula {

template <std::size_t Stages>
struct ButcherTableau {
    using Weights = std::array<double, Stages>;

    std::array<Weights, Stages> a; ///< Row i weighs the stages before stage i.
    Weights b;                     ///< Weighs all stages into the result.
};

/// One step in (θ, ω), with the heat integrated alongside.
template <std::size_t Stages>
StepStatus stepExplicit(const ButcherTableau<Stages> &tableau, const Dynamics &dynamics,
                        State &state, double dt)
{
    std::array<State, Stages> slopes;
    const auto advanced = [&](const std::array<double, Stages> &weights, std::size_t count) {
        // Summing the small terms first loses less to round-off.
        State slope;
        for (std::size_t i = 0; i < count; ++i) {
            for (int j = 0; j < maxLinks; ++j) {
                slope.angle[j] += weights[i] * slopes[i].angle[j];
                slope.rate[j] += weights[i] * slopes[i].rate[j];
            }
            slope.heat += weights[i] * slopes[i].heat;
        }
        State result = state;
        for (int j = 0; j < maxLinks; ++j) {
            result.angle[j] += dt * slope.angle[j];
            result.rate[j] += dt * slope.rate[j];
        }
        result.heat += dt * slope.heat;
        return result;
    };

    for (std::size_t i = 0; i < Stages; ++i) {
        const State stage = advanced(tableau.a[i], i);
        slopes[i] = {stage.rate, dynamics.accelerations(stage.angle, stage.rate),
                     dynamics.heating(stage.rate)};
    }
    state = advanced(tableau.b, Stages);
    return StepStatus::Ok;
}

} // namespace pendula
