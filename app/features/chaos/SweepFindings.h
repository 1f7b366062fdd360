#pragma once

#include "app/features/chaos/SweepJob.h"
#include "app/text/Unit.h"

namespace pendula {

// What a sweep's points show, and that in words.

/// The unit of the parameter that is varied.
[[nodiscard]] UnitSpelling unitAcross(const SweepPlan &plan, bool degrees);
/// The unit of what is measured.
[[nodiscard]] UnitSpelling unitUp(const SweepPlan &plan, bool degrees);
/// What the chart has up for a point, in SI; NaN for nothing.
[[nodiscard]] double heightOf(const SweepPlan &plan, const SweepPoint &point);
/// The point that is nearest to a value of the parameter. The sweep has one.
[[nodiscard]] const SweepResult::Point &nearestPoint(const SweepResult &sweep, double value);

/// The values of the parameter at which a driven swing has jumped since the point before.
[[nodiscard]] std::vector<double> jumpsOf(const SweepResult &sweep);

/// The top of a whole resonance curve in a few words; empty unless it is smooth, with no jump.
[[nodiscard]] QString peakText(const SweepResult &sweep, bool degrees);
/// One point's result in a few words.
[[nodiscard]] QString pointText(const SweepPlan &plan, const SweepResult::Point &point,
                                bool degrees);
/// Where the curve jumps, and how many points are marked and why; else empty.
[[nodiscard]] QString sweepRemarks(const SweepResult &sweep, bool degrees);

} // namespace pendula
