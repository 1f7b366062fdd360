#pragma once

#include "core/Run.h"
#include "core/chaos/Stop.h"
#include "core/chaos/Swarm.h"

namespace pendula {

struct Trust {
    enum class Verdict {
        Holds,      ///< The run is the true motion up to `time`, which is as far as was looked.
        Ends,       ///< At `time` an angle is first TrustHorizon::limit from the true motion.
        ShadowLost, ///< It holds up to `time`. After that the true motion is not known.
        RunStopped, ///< It holds up to `time`, where the run cannot go on.
    };

    Verdict verdict = Verdict::Holds;
    double time = 0; ///< s

    bool operator==(const Trust &) const = default;
};

/// Finds when a run stops being the true motion, by following a much finer shadow beside it. A
/// second shadow, a little coarser and nudged by round-off, shows how long the first can be
/// believed. A plain value.
class TrustHorizon
{
public:
    static constexpr double limit = 0.1; ///< rad

    /// Takes `start` as true at its own time.
    explicit TrustHorizon(const Run &start);

    /// Looks on to `time` in s, unless it is stopped or the verdict is final.
    void advanceTo(double time, const Stop &stop = neverStop);

    [[nodiscard]] Trust trust() const { return m_trust; }
    /// Looking further would change nothing.
    [[nodiscard]] bool isFinal() const { return m_trust.verdict != Trust::Verdict::Holds; }
    /// The shadow was lost because the motion is too stiff to follow, and not through chaos.
    [[nodiscard]] bool hasFailed() const;

private:
    struct Shadow {
        Shadow(const Chain &chain, const State &start, double longestStep);

        /// `elapsed` counts from the start, in s. False if the motion is too stiff.
        bool advanceTo(double elapsed);
        /// The largest difference of an angle, in rad.
        [[nodiscard]] double gapTo(const State &state) const;
        [[nodiscard]] State state() const;

        Swarm swarm{};
        SwarmSettings settings;
    };

    [[nodiscard]] Trust compareAt(double time);

    Shadow m_shadow;
    Shadow m_check;
    Run m_run;
    double m_start;    ///< s
    double m_interval; ///< s between comparisons
    std::int64_t m_comparisons = 0;
    double m_gap = 0; ///< rad from the run to the shadow, at the last comparison
    Trust m_trust;
};

} // namespace pendula
