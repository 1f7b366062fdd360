#pragma once

#include "core/Recording.h"
#include "core/analysis/Fit.h"

namespace pendula {

/// A straight line on a log plot.
struct Growth {
    double rate;  ///< 1/s
    double from;  ///< s at which the fitted stretch begins
    double to;    ///< s
    double start; ///< rad at `from`

    /// rad
    [[nodiscard]] double at(double time) const;
};

/// How A and B have moved apart, in all that a recording holds up to its present.
struct Separation {
    enum class Law {
        Unclear,
        Exponential,  ///< It grows, or shrinks, by equal factors in equal times.
        Proportional, ///< To the time, as between two swings of slightly different periods.
        Bounded,      ///< The later half of the run has added next to nothing.
    };

    /// Times in s and the largest difference of an angle in rad: the peak of each short stretch.
    std::vector<DataPoint> points;
    std::optional<double> split; ///< s at which the difference first reached splitAngle
    /// Up to the split, after which the difference can no longer grow freely.
    Law law = Law::Unclear;
    std::optional<Growth> growth; ///< Only of an exponential law.
};

/// There must be a B.
[[nodiscard]] Separation measureSeparation(const Recording &recording);

} // namespace pendula
