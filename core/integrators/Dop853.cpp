#include "core/integrators/Dop853.h"

namespace pendula {

/// The order 8 formula of Dormand and Prince's DOP853, at a fixed step.
StepStatus stepDop853(const Dynamics &dynamics, State &state, double dt)
{
    return stepExplicit(dop853Tableau, dynamics, state, dt);
}

} // namespace pendula
