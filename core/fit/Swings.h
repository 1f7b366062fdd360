#pragma once

#include "core/fit/MeasuredSeries.h"

#include <variant>

namespace pendula {

/// If the middle of a filmed swing moves by more than this share, the camera or the pivot has
/// moved.
inline constexpr double mostDrift = 0.3;

/// The stretch of a record in which one link swings freely, with no hand on it.
struct Swings {
    int first;        ///< The row of its first peak
    int end;          ///< The row after its last
    double middle;    ///< The value that it swings about
    double amplitude; ///< From the middle, at first
    double period;    ///< s, at first
    double drift;     ///< How far the middle moves, as a share of the amplitude
    /// This is how far the middle moves as a share of how far the amplitude falls. For a height it
    /// is 1, for a tension 1/3.
    double sag;
};

/// From the crossings of the middle: the longest run of half swings that take about as long, from
/// its first peak near full size until anything makes it larger again.
[[nodiscard]] std::variant<Swings, Unfit> findSwings(const std::vector<double> &times,
                                                     const std::vector<double> &values);

} // namespace pendula
