#include "core/fit/LeastSquares.h"

#include <Eigen/QR>
#include <unsupported/Eigen/LevenbergMarquardt>

namespace pendula {
namespace {

/// As Eigen wants it.
struct Objective : Eigen::DenseFunctor<double> {
    const LeastSquares &problem;

    int operator()(const InputType &parameters, ValueType &residuals) const
    {
        // A trial step may lead to a motion that overflows, which is only a very bad fit.
        residuals = problem.residuals(parameters).unaryExpr([](double value) {
            return std::abs(value) < 1e50 ? value : 1e50;
        });
        return 0;
    }

    int df(const InputType &parameters, JacobianType &jacobian) const
    {
        jacobian = problem.jacobian(parameters);
        return 0;
    }
};

} // namespace

LeastSquares::Vector LeastSquares::solve(Vector start) const
{
    const auto count = static_cast<int>(residuals(start).size());
    Objective objective{{static_cast<int>(start.size()), count}, *this};
    Eigen::LevenbergMarquardt<Objective> method(objective);
    method.setFtol(tolerance);
    method.setMaxfev(mostRounds);
    method.minimize(start);
    return start;
}

LeastSquares::Matrix LeastSquares::jacobian(const Vector &parameters) const
{
    if (derivatives)
        return derivatives(parameters);
    const Vector here = residuals(parameters);
    Matrix slopes(here.size(), parameters.size());
    for (Eigen::Index index = 0; index < parameters.size(); ++index) {
        Vector moved = parameters;
        moved[index] += steps[index];
        slopes.col(index) = (residuals(moved) - here) / steps[index];
    }
    return slopes;
}

LeastSquares::Matrix LeastSquares::covariance(const Vector &solution, int lag) const
{
    const Vector left = residuals(solution);
    const double variance = left.squaredNorm() / double(left.size() - solution.size());

    // Scaled, so that a parameter of little effect is not taken for one of none.
    const Matrix slopes = jacobian(solution);
    const Vector scales = slopes.colwise().norm().cwiseMax(1e-100).cwiseInverse();
    const Matrix normal = scales.asDiagonal() * (slopes.transpose() * slopes) * scales.asDiagonal();
    const Matrix inverse = solveLinear(normal, Matrix::Identity(normal.rows(), normal.cols()));
    return scales.asDiagonal() * inverse * scales.asDiagonal()
           * (variance / independentShareOf(left, lag));
}

double independentShareOf(const Eigen::VectorXd &residuals, int lag)
{
    const Eigen::Index pairs = residuals.size() - lag;
    const double likeness = std::clamp(residuals.head(pairs).dot(residuals.tail(pairs))
                                           / (residuals.squaredNorm() + 1e-300),
                                       0.0, 0.9999);
    return (1 - likeness) / (1 + likeness);
}

Eigen::MatrixXd solveLinear(const Eigen::MatrixXd &matrix, const Eigen::MatrixXd &wanted)
{
    return matrix.colPivHouseholderQr().solve(wanted);
}

} // namespace pendula
