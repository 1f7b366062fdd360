#pragma once

#include <optional>

namespace pendula {

/// Maps a slider's position, from 0 to 1, to round values and back.
struct SliderScale {
    enum class Shape { Linear, Logarithmic, FineNearZero };

    double min = 0;
    double max = 1;
    Shape shape = Shape::Linear;
    /// Linear: the number of steps from `min` to `max`. Otherwise: significant digits.
    int resolution = 100;
    std::optional<double> before; ///< This value has a notch of its own at the far left.
    std::optional<double> after;  ///< This value has a notch of its own at the far right.

    [[nodiscard]] double valueAt(double position) const;
    /// A value outside the slider's range sits at the nearer end.
    [[nodiscard]] double positionOf(double value) const;
    /// The next value that a key gives the slider, upwards for +1 and downwards for −1; `value`
    /// itself if there is none.
    [[nodiscard]] double neighbour(double value, int direction) const;
};

} // namespace pendula
