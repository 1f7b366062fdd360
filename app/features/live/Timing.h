#pragma once

#include "app/features/live/Take.h"
#include "app/scene/Experiment.h"
#include "app/scene/Notebook.h"
#include "core/analysis/Fit.h"

#include <functional>

namespace pendula {

/// What a fit makes of the free swings in a take. All is in SI.
struct Timing {
    Estimate period;    ///< This is corrected to that of a small swing.
    double swungPeriod; ///< This is at the mean amplitude, as a stopwatch would give it.
    /// There is none if the readings hardly tell how wide the swing is.
    std::optional<Estimate> firstAmplitude;
    double lastAmplitude = 0;
    std::optional<Estimate> quality; ///< There is none unless the swing dies away steadily.
    double from = 0;                 ///< The swings that were used lie between this and `to`.
    double to = 0;
    double swings = 0; ///< This may count some from before the take's oldest reading.
    bool isPoor = false;
};

/// Fits the swings in a take, and leaves out the handling at both ends. If the phone swings about
/// two axes, only a `length` in m can tell which is the pendulum's. `stillBusy` is called often,
/// and cancels by throwing. Throws InputError with sentences that say what to do.
[[nodiscard]] Timing timingOf(
    const Take &take, ReadingSource source, std::optional<double> length,
    const std::function<void()> &stillBusy = [] {});

/// Throws InputError with the likely cause, unless this length in m gives the Earth's g to 10 %.
void checkLength(const Timing &timing, double length);

/// As in "T = 1.418 ± 0.003 s".
[[nodiscard]] QString headlineOf(const Timing &timing);
/// Gives sentences on the amplitude, the large-angle correction and the damping.
[[nodiscard]] QStringList detailsOf(const Timing &timing, bool degrees);
[[nodiscard]] Trial trialOf(const Timing &timing, ReadingSource source, double length);

} // namespace pendula
