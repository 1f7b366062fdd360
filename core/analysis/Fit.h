#pragma once

#include <variant>
#include <vector>

namespace pendula {

struct DataPoint {
    double x;
    double y;
};

struct Estimate {
    double value;
    double error; ///< One standard error, from the scatter of the points.
};

/// y = factor x + other, or y = factor x^other.
struct Fit {
    Estimate factor;
    Estimate other;
};

enum class FitRefusal { TooFewPoints, OneXOnly, NotPositive };

/// Least squares. An uncertainty needs three points.
[[nodiscard]] std::variant<Fit, FitRefusal> fitLine(const std::vector<DataPoint> &points);
/// A line through the logarithms.
[[nodiscard]] std::variant<Fit, FitRefusal> fitPowerLaw(std::vector<DataPoint> points);

} // namespace pendula
