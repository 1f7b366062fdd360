#include "core/fit/MeasuredSeries.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pendula {

MeasuredSeries MeasuredSeries::part(int first, int end, int stride) const
{
    MeasuredSeries result{
        signal, {}, std::vector<std::vector<double>>(values.size()), scaleError, doubt};
    for (int row = first; row < std::min(end, size()); row += stride) {
        result.times.push_back(times[row]);
        for (int link = 0; link < links(); ++link)
            result.values[link].push_back(values[link][row]);
    }
    return result;
}

int MeasuredSeries::rowAt(double time) const
{
    return static_cast<int>(std::ranges::lower_bound(times, time) - times.begin());
}

void unwrap(std::vector<double> &angles)
{
    constexpr double turn = 2 * pi;
    for (std::size_t row = 1; row < angles.size(); ++row)
        angles[row] -= turn * std::round((angles[row] - angles[row - 1]) / turn);
}

double quantileOf(std::vector<double> values, double share)
{
    const auto place = values.begin() + std::llround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

double medianOf(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double meanOf(const std::vector<double> &values)
{
    return std::accumulate(values.begin(), values.end(), 0.0)
           / std::max(1.0, double(values.size()));
}

double deviationOf(const std::vector<double> &values)
{
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / std::max(1.0, double(values.size()) - 1));
}

} // namespace pendula
