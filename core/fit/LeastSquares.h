#pragma once

#include <Eigen/Core>

#include <functional>

namespace pendula {

/// A sum of squares to be made least. For this folder only, since it shows Eigen's types.
struct LeastSquares {
    using Vector = Eigen::VectorXd;
    using Matrix = Eigen::MatrixXd;

    /// There must be more of them than parameters.
    std::function<Vector(const Vector &parameters)> residuals;
    Vector steps; ///< For each parameter's derivative
    /// Stands in for forward differences of `residuals`, if set.
    std::function<Matrix(const Vector &parameters)> derivatives;
    double tolerance = 1e-6; ///< The share of the sum that is worth another round
    int mostRounds = 30;

    /// By Levenberg and Marquardt's method.
    [[nodiscard]] Vector solve(Vector start) const;
    [[nodiscard]] Matrix jacobian(const Vector &parameters) const;
    /// At a solution, from the size of the residuals. Only their independent share counts.
    [[nodiscard]] Matrix covariance(const Vector &solution, int lag = 1) const;
};

/// (1 − ρ) / (1 + ρ) for the correlation ρ of residuals that are `lag` apart. Those of a real
/// record are alike, and so tell less than their number would.
[[nodiscard]] double independentShareOf(const Eigen::VectorXd &residuals, int lag = 1);

/// The x for which `matrix` x is nearest to `wanted`.
[[nodiscard]] Eigen::MatrixXd solveLinear(const Eigen::MatrixXd &matrix,
                                          const Eigen::MatrixXd &wanted);

[[nodiscard]] inline double rmsOf(const Eigen::VectorXd &values)
{
    return values.norm() / std::sqrt(std::max(1.0, double(values.size())));
}

} // namespace pendula
