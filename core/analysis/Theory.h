#pragma once

#include "core/Dynamics.h"

#include <optional>
#include <vector>

namespace pendula {

/// A small swing in which all rods keep step.
struct NormalMode {
    double rate;   ///< rad/s
    PerLink shape; ///< The rods' angles, as multiples of the first's.

    [[nodiscard]] double period() const { return 2 * pi / rate; }
};

/// Slowest first, and with damping left out. Without gravity there are none.
[[nodiscard]] std::vector<NormalMode> normalModes(const Chain &chain);

/// The angles, `elapsed` seconds after `start`, if sin θ were θ and cos θ were 1.
[[nodiscard]] PerLink smallAngleMotion(const Chain &chain, const State &start, double elapsed);

/// In s, for an undamped single pendulum let go from `amplitude` rad. None if it never returns.
[[nodiscard]] std::optional<double> exactPeriod(double length, double gravity, double amplitude);

/// The rate, in rad/s, with which a single pendulum at `angle` just reaches the top.
[[nodiscard]] double separatrixRate(double length, double gravity, double angle);

} // namespace pendula
