#pragma once

#include "core/Dynamics.h"
#include "core/fit/MeasuredSeries.h"

#include <span>

namespace pendula {

/// The angles in rad and the rates in rad/s of one or two links.
struct Pose {
    std::array<double, maxMeasuredLinks> angle{};
    std::array<double, maxMeasuredLinks> rate{};
};

/// The undriven motion from `start` at `startTime`, at each of some `times` that rise from there.
/// It takes plain RK4 steps of `step` s, so that it depends smoothly on all that a fit varies.
[[nodiscard]] std::vector<Pose> traceMotion(const Coefficients<double> &of, int links,
                                            const Pose &start, double startTime,
                                            std::span<const double> times, double step);

/// What an instrument would have read of one link of that motion. Its zero, and a raw signal's
/// factors, are those that come nearest to `readings`, of which there is one for each pose.
[[nodiscard]] std::vector<double> signalOf(Signal signal, int link, const std::vector<Pose> &motion,
                                           std::span<const double> readings);

} // namespace pendula
