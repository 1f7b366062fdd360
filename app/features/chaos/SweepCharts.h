#pragma once

#include "app/drawing/Chart.h"
#include "app/features/chaos/SweepJob.h"

namespace pendula {

/// The plan's whole range across. `kept` are earlier sweeps of the same, which are labelled by how
/// their settings differed.
[[nodiscard]] Chart sweepChart(const SweepResult &sweep, const std::vector<SweepResult> &kept,
                               bool withTheory, bool degrees);

/// The direction about which its chart wraps the strobes, in rad: the top, if all are near there.
[[nodiscard]] double strobeCentreOf(const SweepResult &sweep);

/// The strobed section of a chain of `links`.
[[nodiscard]] Chart attractorChart(const std::vector<StrobePoint> &strobes, int links,
                                   bool degrees);

} // namespace pendula
