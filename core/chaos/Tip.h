#pragma once

#include <limits>

namespace pendula {

/// Where a chain ends, in m from the pivot with y up.
struct Tip {
    float x = 0;
    float y = 0;

    /// Stands for a pendulum that could not be followed. It lies outside every picture.
    [[nodiscard]] static constexpr Tip lost() { return {std::numeric_limits<float>::max(), 0}; }

    bool operator==(const Tip &) const = default;
};

} // namespace pendula
