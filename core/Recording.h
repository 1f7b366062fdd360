#pragma once

#include "core/History.h"

#include <algorithm>

namespace pendula {

/// A run, and the moment in it that is on show.
struct Recording {
    History history;
    Simulation present;
    double clearedAt = 0; ///< s at which the trails were last cleared
    /// A counter that goes up whenever the recorded past is replaced, as by a restart. A painter
    /// that only adds the newest samples to its picture notes it, and starts afresh if it differs.
    int edition = 0;

    Recording() = default;
    explicit Recording(const Simulation &start, double keptSeconds = History::keptSeconds)
        : history(start, keptSeconds), present(start)
    {
    }

    /// Moves the present to the end of `batch`.
    void append(const Batch &batch)
    {
        history.append(batch);
        present = batch.end;
    }

    /// The latest simulation from which `time` can be reached without crossing a live change.
    [[nodiscard]] const Simulation &resumePoint(double time) const
    {
        const Simulation &checkpoint = history.checkpointAt(time);
        return checkpoint.time() <= present.time() && present.time() <= time ? present : checkpoint;
    }

    /// Where a trail that lasts `life` seconds begins. A Clear in the future has not happened yet.
    [[nodiscard]] double trailStart(double life) const
    {
        const double now = present.time();
        return std::max({history.startTime(), now - life, clearedAt <= now ? clearedAt : 0});
    }

    /// Visits the samples from `from` to `to` seconds, and then the present if that is `to`.
    void visit(double from, double to, const History::Visitor &visitor) const
    {
        const std::int64_t before = History::indexAt(from);
        const std::int64_t last = History::indexAt(to);
        history.visit(History::timeOf(before) < from ? before + 1 : before, last, visitor);
        if (to == present.time() && History::timeOf(last) < to)
            visitor(present.sample(), present);
    }
};

} // namespace pendula
