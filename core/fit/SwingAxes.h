#pragma once

#include "core/fit/Swings.h"

namespace pendula {

/// The rates about three axes at right angles, in rad/s, each with one value at each time.
using ThreeRates = std::array<std::vector<double>, 3>;

/// Gives the rate about each axis on which a gyroscope swings with a period of its own, with the
/// widest first, and without the handling. A phone that is askew has one such axis, and one that
/// twists as well has two. If there is none it gives the reason for the axis that moves most.
[[nodiscard]] std::variant<std::vector<MeasuredSeries>, Unfit>
swingAxesOf(const std::vector<double> &times, const ThreeRates &rates);

} // namespace pendula
