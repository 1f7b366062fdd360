#pragma once

#include <optional>

namespace pendula {

// Finds where an angle passes a level within one step. A `path` gives the angle's value(s) and
// slope(s) at each share s of the step, from 0 to 1, and turns back once at most.

/// Shares of a step.
struct Stretch {
    double from = 0;
    double to = 1;
};

/// Where `holds` turns true in a stretch.
template <typename Predicate>
[[nodiscard]] double onset(Stretch stretch, int halvings, Predicate holds)
{
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (stretch.from + stretch.to) / 2;
        (holds(middle) ? stretch.to : stretch.from) = middle;
    }
    return stretch.to;
}

/// The part of the step in which the path rises.
template <typename Path>
[[nodiscard]] std::optional<Stretch> risingStretch(const Path &path)
{
    const bool risesFirst = path.slope(0) > 0;
    const bool risesLast = path.slope(1) > 0;
    if (risesFirst == risesLast)
        return risesFirst ? std::optional(Stretch()) : std::nullopt;
    const double turn = onset({}, 16, [&](double s) { return (path.slope(s) > 0) == risesLast; });
    return risesFirst ? Stretch{0, turn} : Stretch{turn, 1};
}

} // namespace pendula
