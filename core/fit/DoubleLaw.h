#pragma once

#include "core/fit/Trace.h"

#include <optional>

namespace pendula {

/// All that the motion of a double pendulum can tell: its coefficients over a₁₁. Its masses are not
/// among that.
struct DoubleLaw {
    double coupling = 0;              ///< a₁₂ / a₁₁
    double inertia = 0;               ///< a₂₂ / a₁₁
    double upperWeight = 0;           ///< g h₁ / a₁₁, in 1/s²
    double lowerWeight = 0;           ///< 1/s²
    std::array<double, 2> friction{}; ///< Of each joint over a₁₁, in 1/s

    [[nodiscard]] Coefficients<double> coefficients() const;
    [[nodiscard]] bool isPossible() const;
    /// g / L₁, in 1/s², where L₁ is from the pivot to the joint.
    [[nodiscard]] double stiffness() const { return lowerWeight / coupling; }
    /// Of small swings, in s, the slower first.
    [[nodiscard]] std::array<double, 2> modePeriods() const;

    /// Solid links of 1 kg in all that obey it, the second as near to `lowerShare` of the first's
    /// length as can be. None if the upper link's mass lies nearer to its pivot than a rod's does.
    [[nodiscard]] std::optional<Chain> chainUnder(double gravity, double lowerShare) const;
    /// Works as chainUnder does, with the upper link as near as a rod can come.
    [[nodiscard]] Chain nearestChainUnder(double gravity, double lowerShare) const;
};

/// A first law for two links' angles, and how those are to be read.
struct DoubleStart {
    DoubleLaw law;
    double zero; ///< rad that both angles read when they hang
    /// The second angle is read from the first link, and not from the room.
    bool isRelative;
    /// The share of the changes of momentum that the law leaves unexplained; half as much again
    /// if `isRelative`.
    double misfit;
    std::vector<Pose> poses; ///< At each row, from straight down
};

/// From the balance of momentum over short times, which is linear in the law. None if no reading of
/// the angles gives a law that is possible.
[[nodiscard]] std::optional<DoubleStart> roughDoubleLaw(const MeasuredSeries &record);

} // namespace pendula
