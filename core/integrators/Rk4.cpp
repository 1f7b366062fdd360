#include "core/integrators/ExplicitRungeKutta.h"

namespace pendula {

/// The classical Runge–Kutta method.
StepStatus stepRk4(const Dynamics &dynamics, State &state, double dt)
{
    static constexpr ButcherTableau<4> tableau{.a = {{{}, {0.5}, {0, 0.5}, {0, 0, 1}}},
                                               .b = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}};
    return stepExplicit(tableau, dynamics, state, dt);
}

} // namespace pendula
