#pragma once

#include "core/Simulation.h"

#include <deque>
#include <functional>

namespace pendula {

/// A stretch of motion on its way into History.
struct Batch {
    Simulation end;
    std::vector<Sample> samples;
    std::vector<Simulation> checkpoints;
    std::optional<Failure> failure;
};

/// Runs `from` on to `target` seconds. It ends sooner on a failure, or when `shouldYield`, which
/// is asked after each sample, returns true.
[[nodiscard]] Batch record(const Simulation &from, double target,
                           const std::function<bool()> &shouldYield = {});

/// What has happened, within a fixed memory budget.
///
/// Samples lie on a fixed grid of times whatever the step, and are for drawing. Checkpoints are
/// whole simulations, taken twice a second and at each live change; any moment can be recomputed
/// exactly from the one before it.
class History
{
public:
    static constexpr int samplesPerSecond = 200;
    static constexpr int samplesPerCheckpoint = 100;
    static constexpr double keptSeconds = 15 * 60;

    /// Keeps at least the last `seconds`, but no more than keptSeconds.
    explicit History(const Simulation &start = Simulation(), double seconds = keptSeconds);

    /// Adds the part of `batch` that is new, and drops what has grown too old.
    void append(const Batch &batch);
    /// Forgets everything from the time of `edited` on, and continues with it.
    void branch(const Simulation &edited);

    [[nodiscard]] double startTime() const { return m_checkpoints.front().time(); }
    [[nodiscard]] double endTime() const { return m_endTime; }
    /// The latest checkpoint at or before `time`, or else the first.
    [[nodiscard]] const Simulation &checkpointAt(double time) const;

    /// The index of the latest sample at or before `time`, counted from t = 0.
    [[nodiscard]] static std::int64_t indexAt(double time);
    [[nodiscard]] static double timeOf(std::int64_t index);

    /// Is given a sample, and a simulation with the chains and baselines that held for it.
    using Visitor = std::function<void(const Sample &sample, const Simulation &conditions)>;
    /// Visits, in order, the samples from `first` to `last` that are still held.
    void visit(std::int64_t first, std::int64_t last, const Visitor &visitor) const;

private:
    [[nodiscard]] std::deque<Simulation>::const_iterator findCheckpoint(double time) const;

    std::deque<Sample> m_samples;
    std::deque<Simulation> m_checkpoints;
    double m_endTime;
    double m_keptSeconds;
};

} // namespace pendula
