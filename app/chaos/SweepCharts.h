#pragma once

#include "app/chaos/SweepJob.h"
#include "app/figure/Chart.h"

namespace pendula {

/// The plan's whole range across. `kept` are earlier sweeps of the same, which are labelled by how
/// their settings differed.
[[nodiscard]] Chart sweepChart(const SweepResult &sweep, const std::vector<SweepResult> &kept,
                               bool withTheory, bool degrees);

/// The point that is nearest to a value of the parameter. The sweep has one.
[[nodiscard]] const SweepResult::Point &nearestPoint(const SweepResult &sweep, double value);
/// What the chart has up for it, in SI; NaN for nothing.
[[nodiscard]] double heightOf(const SweepResult &sweep, const SweepPoint &point);
/// The top of a resonance, or else the result nearest to a value of the parameter, in a few words.
[[nodiscard]] QString sweepAnswer(const SweepResult &sweep, double value, bool degrees);
/// How many points are marked, and why; empty if none is.
[[nodiscard]] QString sweepRemarks(const SweepResult &sweep);

/// The strobed section of a chain of `links`.
[[nodiscard]] Chart attractorChart(const std::vector<StrobePoint> &strobes, int links,
                                   bool degrees);

} // namespace pendula
