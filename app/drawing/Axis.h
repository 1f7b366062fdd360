#pragma once

#include "app/scene/Tools.h"
#include "app/text/Unit.h"

#include <limits>

namespace pendula {

/// The smallest of 1, 2 and 5 times a power of ten that is at least `value`.
[[nodiscard]] double roundStepAbove(double value);
/// The largest such number that is at most `value`.
[[nodiscard]] double roundStepBelow(double value);

/// The same direction within ±π of `centre`, in rad.
[[nodiscard]] double wrapAbout(double centre, double angle);

/// How far some values reach. It always holds zero.
struct Extent {
    double min = 0;
    double max = 0;
    double smallest = std::numeric_limits<double>::infinity(); ///< The least size that is not zero.

    /// Ignores a value that is not finite.
    void add(double value);

    bool operator==(const Extent &) const = default;
};

/// A place on an axis is a value in SI or, on a log axis, the log₁₀ of its size.
struct Axis {
    enum class Shape {
        Plain,
        Symmetric, ///< As long below zero as above.
        Direction, ///< Symmetric, and ending at ±π at the latest.
        Log,
    };

    struct Tick {
        double place;
        QString label;

        bool operator==(const Tick &) const = default;
    };

    /// The sizes between which no arithmetic on an axis can overflow or underflow. An axis ends at
    /// the largest, and takes values below the smallest for zero.
    static constexpr double largestValue = 1e300;
    static constexpr double smallestValue = 1e-280;

    QString symbol;
    UnitSpelling unit;
    bool log = false;
    double min = 0; ///< A place, as is max.
    double max = 1;
    std::vector<Tick> ticks;

    /// The places of the fainter grid lines between its ticks.
    [[nodiscard]] std::vector<double> minorPlaces() const;

    [[nodiscard]] static Shape logOrPlain(bool log) { return log ? Shape::Log : Shape::Plain; }
    /// With round ticks, from the one below the extent to the one above.
    [[nodiscard]] static Axis fitting(const QString &symbol, const UnitSpelling &unit,
                                      const Extent &extent, Shape shape);
    /// The same axis between two other places, moved apart if doubles could not tell its ticks
    /// apart.
    [[nodiscard]] Axis between(double low, double high) const;

    /// The same axis with those ends that `limits` sets, and that it has a place for.
    [[nodiscard]] Axis limitedTo(AxisLimits limits) const;

    /// The direction about which angles are wrapped on it, in rad: straight down, unless it reaches
    /// past ±π. Then it is the vertical nearest to its middle.
    [[nodiscard]] double centre() const;

    [[nodiscard]] QString title() const { return titleWithUnit(symbol, unit.text); }
    /// NaN for zero on a log axis.
    [[nodiscard]] double placeOf(double value) const { return placeOn(log, value); }
    [[nodiscard]] static double placeOn(bool log, double value);
    [[nodiscard]] double valueAt(double place) const;
    /// From 0 at the start of the axis to 1 at its end.
    [[nodiscard]] double shareOf(double place) const { return (place - min) / (max - min); }
    /// As in "θ₁ = 12.345°".
    [[nodiscard]] QString reading(double value) const;

    bool operator==(const Axis &) const = default;
};

} // namespace pendula
