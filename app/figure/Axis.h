#pragma once

#include "app/scene/Quantity.h"

namespace pendula {

/// The smallest of 1, 2 and 5 times a power of ten that is at least `value`.
[[nodiscard]] double roundStepAbove(double value);
/// The largest such number that is at most `value`.
[[nodiscard]] double roundStepBelow(double value);

struct Axis {
    struct Tick {
        double value; ///< SI
        QString label;

        bool operator==(const Tick &) const = default;
    };

    QString title;
    std::vector<Tick> ticks; ///< Rising. The axis runs from the first to the last.

    [[nodiscard]] double min() const { return ticks.front().value; }
    [[nodiscard]] double max() const { return ticks.back().value; }

    /// From 0 at the start of the axis to 1 at its end.
    [[nodiscard]] double shareOf(double value) const { return (value - min()) / (max() - min()); }

    bool operator==(const Axis &) const = default;
};

/// An axis with round ticks that reaches `extent`, in SI, on both sides of zero. An angle's ends
/// at ±π at the latest.
[[nodiscard]] Axis symmetricAxis(const Quantity &quantity, double extent, bool degrees);

} // namespace pendula
