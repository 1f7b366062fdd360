#pragma once

#include "app/features/chaos/SweepPlan.h"
#include "app/jobs/ResultJob.h"

namespace pendula {

/// A sweep, as far as it has come.
struct SweepResult {
    struct Point : SweepPoint {
        double at = 0; ///< The parameter's value, in SI.
    };

    SweepPlan plan;
    std::vector<Point> points; ///< Those that are done, in the plan's order.

    [[nodiscard]] double share() const { return double(points.size()) / plan.points; }
};

/// Computes a sweep on `threads` threads, or one for each core if that is zero. `progress` is told
/// the share that is done, on the calling thread, and cancels by throwing. Points come coarse to
/// fine, and `onSharpened` is shown them some twenty times a second. Throws as SweepPlan::request.
[[nodiscard]] SweepResult
runSweep(const SweepPlan &plan, int threads, const Progress &progress,
         const std::function<void(const SweepResult &)> &onSharpened = {});

using SweepJob = ResultJob<SweepPlan, SweepResult, runSweep>;

/// Makes a function that gives the whole result of the job's plan, on any thread.
[[nodiscard]] std::function<SweepResult(const Progress &)> finisherOf(const SweepJob &job);

} // namespace pendula
