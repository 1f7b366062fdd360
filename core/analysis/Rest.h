#pragma once

#include "core/Dynamics.h"

namespace pendula {

// Telling rest from motion. No double is exactly π or 2π, so a rod that is set to 180° or 360° is
// some 1e-16 rad off, and the run faithfully swings or topples by that much.

/// Whether rod `link` turns so slowly that its rate may be round-off.
[[nodiscard]] bool isStill(const Chain &chain, const State &state, int link);

/// Every rod is still, and hangs straight down or has no weight.
[[nodiscard]] bool isAtRest(const Chain &chain, const State &state);

/// Every rod is still and vertical, and one at least points up. A lone undamped rod also counts if
/// it has just the energy to get there, which would take it for ever.
[[nodiscard]] bool isBalanced(const Dynamics &dynamics, const State &state);

} // namespace pendula
