#pragma once

#include "core/fit/DoubleLaw.h"

#include <functional>
#include <variant>

namespace pendula {

struct DoubleFit {
    DoubleLaw law;
    double stiffnessError;      ///< Of g / L₁, as a share of it, found as for one link
    std::array<double, 2> zero; ///< rad that each angle reads when it hangs
    int first;                  ///< The row at which the model starts
    Pose start;
    double rms;    ///< rad, over the short stretches that were fitted
    double misfit; ///< That as a share of the angles' own
    /// In s, the median over some starts in the record's second half: how long a law from its first
    /// half stays within 10°.
    double prediction;
    bool outlastsRecord; ///< Most of those starts were still right at the record's end.
};

/// Fits short stretches that each have their own start, since chaos leaves no long one that fits.
/// Both angles are read from the room. `stillBusy` is called often, and cancels by throwing.
[[nodiscard]] std::variant<DoubleFit, Unfit> fitDouble(
    const MeasuredSeries &record, const std::function<void()> &stillBusy = [] {});

} // namespace pendula
