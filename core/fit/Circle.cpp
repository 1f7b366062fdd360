#include "core/fit/Circle.h"

#include "core/fit/LeastSquares.h"

namespace pendula {

std::optional<Circle> fitCircle(const std::vector<double> &x, const std::vector<double> &y)
{
    using Vector = Eigen::VectorXd;
    constexpr int fewestPoints = 8;
    constexpr int mostPoints = 5000;
    if (x.size() < fewestPoints)
        return std::nullopt;
    const auto some = Eigen::seq(0, std::ssize(x) - 1, 1 + std::ssize(x) / mostPoints);
    Eigen::MatrixXd points(some.size(), 2);
    points << Vector::Map(x.data(), std::ssize(x))(some),
        Vector::Map(y.data(), std::ssize(y))(some);
    const Eigen::RowVector2d mean = points.colwise().mean();
    points.rowwise() -= mean;
    const double size = points.norm() / std::sqrt(double(points.rows()));
    if (!(size > 0))
        return std::nullopt;
    points /= size;

    // x² + y² = 2ax + 2by + c is linear. On a short arc it gives far too small a circle.
    Eigen::MatrixXd terms(points.rows(), 3);
    terms << 2 * points, Vector::Ones(points.rows());
    const Vector rough = solveLinear(terms, points.rowwise().squaredNorm());

    const auto radii = [&](const Vector &centre) -> Vector {
        return (points.rowwise() - centre.transpose()).rowwise().norm();
    };
    const LeastSquares problem{.residuals = [&](const Vector &centre) -> Vector {
                                   return radii(centre).array() - radii(centre).mean();
                               },
                               .steps = Vector::Constant(2, 1e-6),
                               .tolerance = 1e-9,
                               .mostRounds = 200};
    const Vector centre = problem.solve(rough.head(2));
    const double radius = radii(centre).mean();
    if (!(radius < 300)) // A swing of a quarter of a degree
        return std::nullopt;
    const Vector outwards = centre.normalized();
    const double variance = outwards.dot(problem.covariance(centre) * outwards);
    return Circle{mean[0] + size * centre[0], mean[1] + size * centre[1], size * radius,
                  size * std::sqrt(std::abs(variance)), size * rmsOf(problem.residuals(centre))};
}

} // namespace pendula
