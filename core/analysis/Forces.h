#pragma once

#include "core/Dynamics.h"

namespace pendula {

struct BobDynamics {
    double ax = 0;      ///< m/s²
    double ay = 0;      ///< m/s², upwards
    double tension = 0; ///< N along the bob's rod, at its top; negative when the rod pushes.
};

/// `link` counts from 0 at the pivot.
[[nodiscard]] BobDynamics bobDynamics(const Dynamics &dynamics, const State &state, int link);

} // namespace pendula
