#include "core/integrators/Integrator.h"

namespace pendula {

std::span<const Integrator> integrators()
{
    // The calm tolerances leave GLRK4 and DOP853 untouched on the default triple, so GLRK4 stays
    // symplectic there. Near 1e-13 round-off alone would fire the guard.
    static constexpr std::array table{
        Integrator{"glrk4", "GLRK4", 4, 0.005, {1e-5, 1e-8}, stepGlrk4},
        Integrator{"rk4", "RK4", 4, 1.0 / 240, {1e-6, 1e-9}, stepRk4},
        Integrator{"dop853", "DOP853", 8, 0.005, {1e-10, 2e-11}, stepDop853},
        Integrator{"euler", "Euler", 1, 0.005, {}, stepEuler},
    };
    return table;
}

} // namespace pendula
