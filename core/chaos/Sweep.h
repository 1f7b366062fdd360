#pragma once

#include "core/Run.h"
#include "core/chaos/Stop.h"

#include <limits>
#include <optional>
#include <vector>

namespace pendula {

/// All but the period are of the last link. The last needs rigid rods alone.
enum class SweepMeasure {
    Period,    ///< s, as the gate reads it
    Amplitude, ///< rad: half the angle's span; or m of a bounce
    Strobe,    ///< The angle and the rate whenever the drive's phase is zero.
    Lyapunov,  ///< 1/s: the largest exponent
};

/// In s.
struct SweepTimes {
    double settle; ///< Run, and not measured.
    double duration;
};

/// One measurement, to be made on many pendulums.
struct SweepRequest {
    static constexpr int maxPoints = 20'000;
    static constexpr int mostCyclesToSettle = 20'000; ///< Unless the settling is given.

    /// All have the same number of links and kind of drive. Their methods are not used.
    std::vector<Setup> setups;
    SweepMeasure measure = SweepMeasure::Period;
    std::optional<double> settle;   ///< s. Without it, or the next, each point gets what suits it.
    std::optional<double> duration; ///< s
    double tolerance = 1e-10;       ///< rad of error in one step

    std::vector<Setup> partners; ///< Empty, or for each of the setups the B that it is coupled to.
    bool isOfBounce = false;     ///< All only bounce, and it is their stretch that is measured.
    /// Each point starts as the one before it ended, so they are computed one at a time.
    bool carries = false;
    bool passesOverRepeats = true; ///< Otherwise every cycle is integrated, as a peer must.

    [[nodiscard]] Run runAt(std::size_t place) const;
    [[nodiscard]] SweepTimes timesFor(const Dynamics &dynamics) const;
};

struct StrobePoint {
    double angle; ///< rad, within ±π
    double rate;  ///< rad/s
};

struct SweepPoint {
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    enum class Status {
        Ok,
        Unsettled, ///< It is what was measured, but a later stretch would give another.
        NoPeriod,
        Failed, ///< The motion is too stiff to follow.
    };

    Status status = Status::Failed;
    double value = none;
    double lag = none; ///< rad from 0 to 2π, of the swing's fundamental behind the drive
    int repeat = 0;    ///< The drive's cycles after which the motion repeats; zero if it does not.
    std::vector<StrobePoint> strobes;
    /// It has not repeated, but may yet: it nearly does, or had too little time to settle.
    bool mayYetRepeat = false;
    State end; ///< With angles and the phase within ±π.
};

/// Computes points until `next`, which gives places among the setups, gives one past their end. It
/// tells `done` in any order. Unless the request carries, a point does not depend on which others
/// are computed with it.
void computeSweep(const SweepRequest &request, const std::function<std::size_t()> &next,
                  const std::function<void(std::size_t place, SweepPoint point)> &done,
                  const Stop &stop = neverStop);

} // namespace pendula
