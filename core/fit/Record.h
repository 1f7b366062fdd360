#pragma once

#include "core/Chain.h"

#include <array>
#include <vector>

namespace pendula {

inline constexpr int maxMeasuredLinks = 2;

/// What was measured of a real pendulum.
enum class Signal {
    Angle, ///< rad, from any zero
    Rate,  ///< rad/s
    /// In no known unit: k₀ + k₁ sin θ + k₂ ω², as is one coordinate or a raw accelerometer.
    Raw,
};

/// Readings of a real pendulum over time. Two links need angles.
struct Record {
    Signal signal = Signal::Angle;
    std::vector<double> times;               ///< s, rising
    std::vector<std::vector<double>> values; ///< For each link, one at each time
    /// The share by which all the angles may be too large, as when they come from a fitted circle.
    double scaleError = 0;

    [[nodiscard]] int links() const { return static_cast<int>(values.size()); }
    [[nodiscard]] int size() const { return static_cast<int>(times.size()); }
    /// Every `stride`th row from `first` to before `end`.
    [[nodiscard]] Record part(int first, int end, int stride = 1) const;
    /// The first row at `time` or later; size() if there is none.
    [[nodiscard]] int rowAt(double time) const;

    bool operator==(const Record &) const = default;
};

/// Why a record gives no number.
enum class Unfit {
    TooShort,   ///< Under two whole swings
    Irregular,  ///< It does not swing as a pendulum does.
    Driven,     ///< Its swing grows.
    Drifting,   ///< The middle of its swing moves, as under a moving camera.
    Doubled,    ///< It repeats twice in a swing, as a height or a tension does.
    OutOfRange, ///< No pendulum of the scene is like it.
};

/// Adds whole turns to each angle, so that it is nearest to the one before.
void unwrap(std::vector<double> &angles);

[[nodiscard]] double medianOf(std::vector<double> values);
[[nodiscard]] double meanOf(const std::vector<double> &values);
/// About their mean, as of a sample.
[[nodiscard]] double deviationOf(const std::vector<double> &values);

} // namespace pendula
