#pragma once

#include <optional>
#include <vector>

namespace pendula {

/// The path of a bob, in the unit of its coordinates.
struct Circle {
    double x;
    double y;
    double radius;
    double radiusError;
    double scatter; ///< The root mean square of the points' distances from it
};

/// The nearest to the points by true distance. None if there are too few, or they lie on a line.
[[nodiscard]] std::optional<Circle> fitCircle(const std::vector<double> &x,
                                              const std::vector<double> &y);

} // namespace pendula
