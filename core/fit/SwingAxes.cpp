#include "core/fit/SwingAxes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pendula {
namespace {

/// During `swings`, each axis has some share of the motion that `axis` has. Those shares are the
/// direction of the swing's own axis.
std::vector<double> alongTheSwing(const ThreeRates &rates, int axis, const Swings &swings)
{
    std::array<double, 3> direction{};
    for (int other = 0; other < 3; ++other) {
        for (int row = swings.first; row < swings.end; ++row)
            direction[other] += (rates[axis][row] - swings.middle) * rates[other][row];
    }
    const double size = std::hypot(direction[0], direction[1], direction[2]);
    std::vector<double> along(rates[axis].size());
    for (int other = 0; other < 3; ++other) {
        for (std::size_t row = 0; row < along.size(); ++row)
            along[row] += rates[other][row] * direction[other] / size;
    }
    return along;
}

} // namespace

std::variant<std::vector<MeasuredSeries>, Unfit> swingAxesOf(const std::vector<double> &times,
                                                             const ThreeRates &rates)
{
    constexpr double slowest = 0.02; // rad/s, which is near a gyroscope's noise
    std::vector<std::pair<int, Swings>> found;
    std::pair<double, Unfit> refusal{0, Unfit::TooShort};
    for (int axis = 0; axis < 3; ++axis) {
        const auto outcome = findSwings(times, rates[axis]);
        const double spread = deviationOf(rates[axis]);
        if (const Swings *swings = std::get_if<Swings>(&outcome);
            swings && swings->amplitude > slowest)
            found.emplace_back(axis, *swings);
        else if (!swings && spread > std::max(slowest, refusal.first))
            refusal = {spread, std::get<Unfit>(outcome)};
    }
    if (found.empty())
        return refusal.second;

    // A few shakes of the hand may be wide, but they do not last.
    const auto travel = [](const auto &one) {
        return one.second.amplitude * (one.second.end - one.second.first);
    };
    std::ranges::sort(found, std::greater(), travel);
    std::vector<MeasuredSeries> records;
    std::vector<double> periods;
    for (const auto &one : found) {
        const auto &[axis, swings] = one;
        const auto isIts = [period = swings.period](double other) {
            return std::abs(other / period - 1) < 0.05;
        };
        if (travel(one) < 0.25 * travel(found.front()) || std::ranges::any_of(periods, isIts))
            continue;
        periods.push_back(swings.period);
        records.push_back({Signal::Rate, times, {alongTheSwing(rates, axis, swings)}});
    }
    return records;
}

} // namespace pendula
