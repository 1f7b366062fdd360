#include "core/integrators/ExplicitRungeKutta.h"

namespace pendula {

/// Explicit Euler, which gains energy at every step. It is here to be taught against.
StepStatus stepEuler(const Dynamics &dynamics, State &state, double dt)
{
    static constexpr ButcherTableau<1> tableau{.a = {}, .b = {1}};
    return stepExplicit(tableau, dynamics, state, dt);
}

} // namespace pendula
