#pragma once

#include "app/chaos/SweepPlan.h"
#include "app/jobs/BackgroundJob.h"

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
runSweep(const SweepPlan &plan, int threads, const std::function<void(double share)> &progress,
         const std::function<void(const SweepResult &)> &onSharpened = {});

/// Computes one sweep at a time in the background. No call waits for it.
class SweepJob : public QObject
{
    Q_OBJECT

public:
    /// Works towards `plan`, unless it has that in hand or done. The last result stays until the
    /// new one has its first points.
    void pursue(const SweepPlan &plan);
    void rest();
    /// Rests, and forgets its result.
    void clear();

    [[nodiscard]] const SweepResult &result() const { return m_result; }
    /// Whether that result is of the plan in hand, and not of an earlier one.
    [[nodiscard]] bool isCurrent() const { return m_result.plan == m_plan; }
    /// Why the plan cannot be carried out; else empty.
    [[nodiscard]] QString refusal() const { return m_refusal; }
    /// From 0 to 1.
    [[nodiscard]] double share() const;
    /// Gives the whole result of the plan in hand, on any thread.
    [[nodiscard]] std::function<SweepResult(const std::function<void(double)> &)> finisher() const;

signals:
    void changed();

private:
    std::optional<SweepPlan> m_plan; ///< None if it was stopped short.
    QString m_refusal;
    SweepResult m_result;
    BackgroundJob m_job;
};

} // namespace pendula
