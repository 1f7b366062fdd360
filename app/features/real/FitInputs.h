#pragma once

#include "core/Chain.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace pendula {

/// What is known apart from the readings, which give only g / L.
struct FitInputs {
    double gravity = Chain().gravity; ///< m/s². The length is found for this, unless it is known.
    std::optional<double> length;     ///< m
    double lengthError = 0.001;
    /// m/s². A g that is found must be within 10 % of one of these.
    std::vector<double> expected{Chain().gravity};

    /// Whether a result with this g / L, in 1/s², is possible.
    [[nodiscard]] bool allows(double stiffness) const
    {
        return !length || std::ranges::any_of(expected, [&](double each) {
            return std::abs(stiffness * length.value_or(0) - each) <= 0.1 * each;
        });
    }
};

} // namespace pendula
