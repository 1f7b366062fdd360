#pragma once

#include "core/fit/Swings.h"
#include "core/fit/Trace.h"

#include <functional>

namespace pendula {

/// θ″ = −W² sin θ − b ω − c ω |ω| − d ω / √(ω² + 0.01²)
struct SingleLaw {
    double stiffness = 0; ///< W², which is g / L, in 1/s²
    double viscous = 0;   ///< b
    double quadratic = 0; ///< c
    double dry = 0;       ///< d

    /// At an amplitude in rad. The three frictions trade off in a fit, but this does not.
    [[nodiscard]] double quality(double amplitude) const;
    /// A bob of 1 kg that obeys it.
    [[nodiscard]] Chain chainUnder(double gravity) const;
};

struct SingleFit {
    SingleLaw law;
    /// Of W², as a share of it: the larger of the spread of the record's quarters, and what its
    /// residuals give.
    double stiffnessError;
    /// This error of the stiffness allows for how wide the swing truly is, and for the series' own
    /// doubt.
    double systematicError;
    double frictionError; ///< Of Q at the first or the last amplitude, as a share of it
    Swings swings;
    Pose start;            ///< At the first of the swings' rows
    double zero;           ///< The reading at rest
    double firstAmplitude; ///< rad
    double lastAmplitude; ///< rad, at the end, or where the swing still stands well above the noise
    double rms;           ///< Of the residuals, in the record's unit
    double misfit;        ///< That as a share of the readings' own
    double independentRows; ///< How many rows of pure noise would tell as much as the residuals

    [[nodiscard]] bool isPoor() const { return misfit > poorMisfit; }
    /// Whether the swing dies away steadily enough to give Q.
    [[nodiscard]] bool showsQuality() const
    {
        return frictionError < 1 && law.quality(firstAmplitude) < 1e5;
    }
};

/// The free swings of its one link, with their true period.
[[nodiscard]] std::variant<Swings, Unfit> swingsOf(const MeasuredSeries &record);

/// In rad at first, as far as the peaks and crossings alone can tell.
[[nodiscard]] double roughAmplitude(const MeasuredSeries &record, const Swings &swings);

/// A quick fit is for comparing several. It takes longer steps, and its errors leave out the spread
/// of the record's quarters.
enum class FitEffort { Full, Quick };

/// It needs no starting values. `stillBusy` is called often, and cancels by throwing.
[[nodiscard]] std::variant<SingleFit, Unfit> fitSingle(
    const MeasuredSeries &record, const std::function<void()> &stillBusy = [] {},
    FitEffort effort = FitEffort::Full);

} // namespace pendula
