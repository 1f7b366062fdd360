#pragma once

#include "core/Setup.h"
#include "core/chaos/Stop.h"

#include <limits>
#include <span>

namespace pendula {

enum class MapMeasure {
    Flip,     ///< s until any angle first passes ±π, from starts taken within ±π
    Lyapunov, ///< 1/s: the growth of a nudge to θ₁, over the duration
    Angle,    ///< rad: the last rod's final angle, unwrapped
};

/// In rad.
struct AngleRange {
    double from = -pi;
    double to = pi;

    /// The middle of one of `count` equal parts. Mirrored ranges give exactly mirrored angles.
    [[nodiscard]] double centre(int index, int count) const
    {
        return (from + to) / 2 + (to - from) / 2 * (2 * index + 1 - count) / count;
    }

    bool operator==(const AngleRange &) const = default;
};

/// Counted from the low ends of θ₁ and θ₂.
struct Cell {
    int column;
    int row;
};

// The values of a cell that are no measurement.
inline constexpr double neverFlips = std::numeric_limits<double>::infinity();
inline constexpr double failedCell = -std::numeric_limits<double>::infinity(); ///< Too stiff.

/// A square grid of starts.
struct MapRequest {
    static constexpr int maxSize = 8192;
    static constexpr double finestTolerance = 1e-13;
    static constexpr double coarsestTolerance = 1e-3;
    static constexpr double narrowestRange = 1e-9; ///< rad

    /// Of two links or more. It gives all but θ₁ and θ₂; its method is not used.
    Setup setup;
    MapMeasure measure = MapMeasure::Flip;
    int size = 512; ///< Cells a side.
    AngleRange theta1;
    AngleRange theta2;
    double duration = 10;    ///< s
    double tolerance = 1e-9; ///< rad of error in one step

    [[nodiscard]] Setup setupOf(Cell cell) const;
    /// Whether each cell has the value of the one opposite, whose motion is its mirror image.
    [[nodiscard]] bool isSymmetric() const;

    bool operator==(const MapRequest &) const = default;
};

/// Computes cells until `next`, which gives places in `cells`, gives one past their end. It tells
/// `done` in any order. A cell's value does not depend on which others are computed with it.
void computeCells(const MapRequest &request, std::span<const Cell> cells,
                  const std::function<std::size_t()> &next,
                  const std::function<void(std::size_t place, double value)> &done,
                  const Stop &stop = neverStop);

} // namespace pendula
