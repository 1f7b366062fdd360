#include "core/analysis/Fit.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pendula {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The χ² that chance passes once in a hundred, by Wilson and Hilferty's approximation.
double improbableChiSquared(double freedom)
{
    const double variance = 2 / (9 * freedom);
    return freedom * std::pow(1 - variance + 2.3263 * std::sqrt(variance), 3);
}

/// The least and the greatest slope of one sign at which a line meets every box. The least is the
/// greater if there is none.
std::pair<double, double> slopesThrough(const std::vector<UncertainPoint> &points, double sign)
{
    double least = sign > 0 ? 0 : -endless;
    double greatest = sign > 0 ? endless : 0;
    for (const UncertainPoint &over : points) {
        for (const UncertainPoint &under : points) {
            // The line passes over the low corner of one box, and under the high one of the other.
            const double run = (under.x - sign * under.xError) - (over.x + sign * over.xError);
            const double rise = (under.y + under.yError) - (over.y - over.yError);
            if (run > 0)
                greatest = std::min(greatest, rise / run);
            else if (run < 0)
                least = std::max(least, rise / run);
            else if (rise < 0)
                return {endless, -endless};
        }
    }
    return {least, greatest};
}

std::optional<ExtremeLines> linesThrough(const std::vector<UncertainPoint> &points, bool areAll)
{
    double least = endless;
    double greatest = -endless;
    for (const double sign : {1, -1}) {
        if (const auto [from, to] = slopesThrough(points, sign); from <= to) {
            least = std::min(least, from);
            greatest = std::max(greatest, to);
        }
    }
    if (!std::isfinite(least) || !std::isfinite(greatest))
        return std::nullopt;
    const auto lineOf = [&](double slope) {
        StraightLine line{slope, -endless};
        for (const auto [x, y, xError, yError] : points)
            line.intercept =
                std::max(line.intercept, y - yError - slope * x - std::abs(slope) * xError);
        return line;
    };
    return ExtremeLines{lineOf(greatest), lineOf(least), areAll};
}

} // namespace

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
               {meanY - slope * meanX, std::sqrt(variance * (1 / count + meanX * meanX / spread))},
               -meanX * variance / spread};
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

std::variant<Fit, FitRefusal> fitWeightedLine(const std::vector<UncertainPoint> &points)
{
    std::vector<DataPoint> plain;
    plain.reserve(points.size());
    for (const UncertainPoint &point : points)
        plain.push_back({point.x, point.y});
    const auto start = fitLine(plain);
    if (!std::holds_alternative<Fit>(start))
        return start;

    double slope = std::get<Fit>(start).factor.value;
    const auto weight = [&](const UncertainPoint &point) {
        return 1 / (std::pow(point.yError, 2) + std::pow(slope * point.xError, 2));
    };
    const auto sum = [&](auto term) {
        double total = 0;
        for (const UncertainPoint &point : points)
            total += weight(point) * term(point);
        return total;
    };
    double weights = 0;
    DataPoint mean{};
    // How far from the mean the line puts a point, across.
    const auto place = [&](const UncertainPoint &point) {
        return weight(point)
               * ((point.x - mean.x) * std::pow(point.yError, 2)
                  + slope * (point.y - mean.y) * std::pow(point.xError, 2));
    };
    for (int round = 0; round < 50; ++round) {
        weights = sum([](const auto &) { return 1.0; });
        mean = {sum([](const auto &point) { return point.x; }) / weights,
                sum([](const auto &point) { return point.y; }) / weights};
        const double next =
            sum([&](const auto &point) { return place(point) * (point.y - mean.y); })
            / sum([&](const auto &point) { return place(point) * (point.x - mean.x); });
        if (std::abs(next - slope) <= 1e-14 * std::abs(slope))
            break;
        slope = next;
    }

    const double intercept = mean.y - slope * mean.x;
    const double chiSquared =
        sum([&](const auto &point) { return std::pow(point.y - slope * point.x - intercept, 2); });
    const double freedom = static_cast<double>(points.size()) - 2;
    const double excess = chiSquared > improbableChiSquared(freedom) ? chiSquared / freedom : 1;
    const double shift = sum(place) / weights;
    const double variance =
        excess / sum([&](const auto &point) { return std::pow(place(point) - shift, 2); });
    const double middle = mean.x + shift;
    return Fit{{slope, std::sqrt(variance)},
               {intercept, std::sqrt(excess / weights + middle * middle * variance)},
               -middle * variance,
               std::sqrt(excess)};
}

std::optional<ExtremeLines> extremeLines(const std::vector<UncertainPoint> &points)
{
    if (const auto lines = linesThrough(points, true); lines || points.empty())
        return lines;
    const auto [first, last] = std::ranges::minmax(points, {}, &UncertainPoint::x);
    return linesThrough({first, last}, false);
}

} // namespace pendula
