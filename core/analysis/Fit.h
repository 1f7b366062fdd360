#pragma once

#include <optional>
#include <variant>
#include <vector>

namespace pendula {

struct DataPoint {
    double x;
    double y;
};

/// A point with error bars, each of which reaches that far to either side.
struct UncertainPoint {
    double x;
    double y;
    double xError = 0;
    double yError = 0;
};

struct Estimate {
    double value;
    double error; ///< One standard error.
};

/// y = factor x + other, or y = factor x^other.
struct Fit {
    Estimate factor;
    Estimate other;
    double covariance = 0; ///< Of a line's two numbers.
    /// By how much the errors of a weighted fit were multiplied, because its points scatter more
    /// than their error bars can explain.
    double widening = 1;
};

struct StraightLine {
    double slope;
    double intercept;
};

struct ExtremeLines {
    StraightLine greatest; ///< By its slope, as is `least`.
    StraightLine least;
    /// If no line passes through every error bar, these pass through the first and the last.
    bool passThroughAll;
};

enum class FitRefusal { TooFewPoints, OneXOnly, NotPositive };

/// Least squares, with errors from the scatter of the points. That takes three of them.
[[nodiscard]] std::variant<Fit, FitRefusal> fitLine(const std::vector<DataPoint> &points);
/// A line through the logarithms.
[[nodiscard]] std::variant<Fit, FitRefusal> fitPowerLaw(std::vector<DataPoint> points);

/// Least squares with the errors of both coordinates, by York's method. Every point needs an error.
/// The result's errors come from those, and are widened to the scatter if chance would give as much
/// less than once in a hundred.
[[nodiscard]] std::variant<Fit, FitRefusal>
fitWeightedLine(const std::vector<UncertainPoint> &points);

/// Of the lines that meet each point's box of errors. None if the boxes leave the slope unbounded.
[[nodiscard]] std::optional<ExtremeLines> extremeLines(const std::vector<UncertainPoint> &points);

} // namespace pendula
