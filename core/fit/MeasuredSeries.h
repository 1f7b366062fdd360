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
    // The rest are in no known unit, and their factors are fitted too.
    Raw, ///< k₀ + k₁ sin θ + k₂ ω², as is a sideways position or a raw accelerometer
    Height, ///< k₀ + k₁ cos θ + k₂ ω², as is a height or a tension. It repeats twice in a swing.
    AngleCounts, ///< k₀ + k₁ θ, as from a potentiometer
    RateCounts,  ///< k₀ + k₁ ω
};

[[nodiscard]] constexpr bool hasUnit(Signal signal)
{
    return signal == Signal::Angle || signal == Signal::Rate;
}

/// Readings of a real pendulum over time. Two links need angles.
struct MeasuredSeries {
    Signal signal = Signal::Angle;
    std::vector<double> times;               ///< s, rising
    std::vector<std::vector<double>> values; ///< For each link, one at each time
    /// The share by which all the angles may be too large, as when they come from a fitted circle.
    double scaleError = 0;
    /// The share by which g / L may be wrong since the readings could be understood in other ways.
    double doubt = 0;

    [[nodiscard]] int links() const { return static_cast<int>(values.size()); }
    [[nodiscard]] int size() const { return static_cast<int>(times.size()); }
    /// Every `stride`th row from `first` to before `end`.
    [[nodiscard]] MeasuredSeries part(int first, int end, int stride = 1) const;
    /// The first row at `time` or later; size() if there is none.
    [[nodiscard]] int rowAt(double time) const;

    bool operator==(const MeasuredSeries &) const = default;
};

/// A fit is poor if it misses by more than this share of the readings' own spread.
inline constexpr double poorMisfit = 0.12;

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

/// The value that this share of them lie below. There must be some.
[[nodiscard]] double quantileOf(std::vector<double> values, double share);
[[nodiscard]] double medianOf(std::vector<double> values);
[[nodiscard]] double meanOf(const std::vector<double> &values);
/// About their mean, as of a sample.
[[nodiscard]] double deviationOf(const std::vector<double> &values);

} // namespace pendula
