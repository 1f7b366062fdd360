#include "core/fit/SwingAxes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pendula {
namespace {

/// Finds the swings among a record's rows from `first` to before `end`.
std::variant<Swings, Unfit> swingsAmong(const MeasuredSeries &record, int first, int end)
{
    const MeasuredSeries part = record.part(first, end);
    std::variant<Swings, Unfit> found = findSwings(part.times, part.values[0]);
    if (Swings *swings = std::get_if<Swings>(&found)) {
        swings->first += first;
        swings->end += first;
    }
    return found;
}

/// A hand turns a phone far faster than it swings, and would hide the swings in the whole record.
/// So they are looked for in short windows, and those that overlap with one period are joined.
std::variant<Swings, Unfit> swingsBetweenHandling(const MeasuredSeries &record)
{
    std::vector<Swings> pieces;
    for (const double window : {4, 8, 16}) { // s
        for (int step = 0; record.times.front() + (step + 2) * window / 4 < record.times.back();
             ++step) {
            const double start = record.times.front() + step * window / 4;
            const auto found =
                swingsAmong(record, record.rowAt(start), record.rowAt(start + window));
            if (const Swings *swings = std::get_if<Swings>(&found))
                pieces.push_back(*swings);
        }
    }
    std::ranges::sort(pieces, {}, &Swings::first);
    std::pair longest{0, 0};
    for (const Swings &seed : pieces) {
        int end = seed.end;
        for (const Swings &next : pieces) {
            if (next.first >= seed.first && next.first < end
                && std::abs(next.period / seed.period - 1) < 0.1)
                end = std::max(end, next.end);
        }
        if (end - seed.first > longest.second - longest.first)
            longest = {seed.first, end};
    }
    if (pieces.empty())
        return swingsAmong(record, 0, record.size());
    std::erase_if(pieces, [&](const Swings &piece) {
        return piece.first < longest.first || piece.end > longest.second;
    });
    // The first pieces may begin in the hand, and then their period is a little off.
    std::vector<double> periods;
    periods.reserve(pieces.size());
    for (const Swings &piece : pieces)
        periods.push_back(piece.period);
    const double usual = medianOf(periods);
    Swings joined = std::ranges::min(pieces, {}, [usual](const Swings &piece) {
        return std::pair(std::abs(piece.period / usual - 1) > 0.04, piece.first);
    });
    joined.end = longest.second;
    return joined;
}

/// In these rows, each axis has some share of the motion that `axis` has. Those shares are the
/// direction of the swing's own axis.
std::vector<double> alongTheSwing(const ThreeRates &rates, int axis, int first, int end)
{
    const double middle = meanOf({rates[axis].begin() + first, rates[axis].begin() + end});
    std::array<double, 3> direction{};
    for (int other = 0; other < 3; ++other) {
        for (int row = first; row < end; ++row)
            direction[other] += (rates[axis][row] - middle) * rates[other][row];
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
        const auto outcome = swingsBetweenHandling({Signal::Rate, times, {rates[axis]}});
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
        // A hand may still be on it in the first swing, or again in the last.
        MeasuredSeries record{Signal::Rate, times};
        const bool canSpareThem = times[swings.end - 1] - times[swings.first] > 5 * swings.period;
        const double spared = canSpareThem ? swings.period / 2 : 0;
        const int first = record.rowAt(times[swings.first] - 0.3 * swings.period + spared);
        const int end = record.rowAt(times[swings.end - 1] - spared) + 1;
        record.values = {alongTheSwing(rates, axis, first, end)};
        records.push_back(record.part(first, end));
    }
    return records;
}

} // namespace pendula
