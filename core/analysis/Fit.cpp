#include "core/analysis/Fit.h"

#include <cmath>

namespace pendula {

std::variant<Fit, FitRefusal> fitLine(const std::vector<DataPoint> &points)
{
    const auto count = static_cast<double>(points.size());
    if (count < 3)
        return FitRefusal::TooFewPoints;
    const auto sum = [&](auto term) {
        double total = 0;
        for (const auto [x, y] : points)
            total += term(x, y);
        return total;
    };

    const double meanX = sum([](double x, double) { return x; }) / count;
    const double meanY = sum([](double, double y) { return y; }) / count;
    const double spread = sum([&](double x, double) { return (x - meanX) * (x - meanX); });
    if (!(spread > 1e-18 * count * meanX * meanX)) // Values that differ by round-off are one.
        return FitRefusal::OneXOnly;

    const double slope =
        sum([&](double x, double y) { return (x - meanX) * (y - meanY); }) / spread;
    const double variance =
        sum([&](double x, double y) { return std::pow(y - meanY - slope * (x - meanX), 2); })
        / (count - 2);
    return Fit{{slope, std::sqrt(variance / spread)},
               {meanY - slope * meanX, std::sqrt(variance * (1 / count + meanX * meanX / spread))}};
}

std::variant<Fit, FitRefusal> fitPowerLaw(std::vector<DataPoint> points)
{
    for (DataPoint &point : points) {
        if (point.x <= 0 || point.y <= 0)
            return FitRefusal::NotPositive;
        point = {std::log(point.x), std::log(point.y)};
    }
    const auto result = fitLine(points);
    const Fit *line = std::get_if<Fit>(&result);
    if (!line)
        return result;
    const double factor = std::exp(line->other.value);
    if (!std::isfinite(factor * line->other.error))
        return FitRefusal::OneXOnly; // The x values are so close that the law is absurdly steep.
    return Fit{{factor, factor * line->other.error}, line->factor};
}

} // namespace pendula
