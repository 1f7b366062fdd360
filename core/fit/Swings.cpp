#include "core/fit/Swings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace pendula {
namespace {

constexpr int fewestHalves = 3; ///< With the quarters at either end, they are two whole swings.

/// From one crossing of the middle to the next.
struct Half {
    int first; ///< This, `end` and `peak` are rows of the series.
    int end;
    int peak;
    double seconds;
    double height; ///< Of the peak, from the middle, with its sign
    bool hasGap;   ///< Rows are missing in it or beside it, so its numbers are rough.
};

std::vector<double> withoutSpikes(const std::vector<double> &values)
{
    std::vector<double> smooth = values;
    for (std::size_t row = 1; row + 1 < values.size(); ++row) {
        const auto [low, high] = std::minmax(values[row - 1], values[row + 1]);
        const double before = values[row > 1 ? row - 2 : 0];
        const double after = values[std::min(row + 2, values.size() - 1)];
        // A true peak stands out from its neighbours by less than they do from theirs.
        const double usual =
            std::max(std::abs(values[row - 1] - before), std::abs(values[row + 1] - after));
        if (const double nearest = std::clamp(values[row], low, high);
            std::abs(values[row] - nearest) > 2 * usual)
            smooth[row] = nearest;
    }
    return smooth;
}

/// The values below which 1 %, half and 99 % of the whole path lie. A bob that is held adds no
/// path.
std::array<double, 3> levelsOf(const std::vector<double> &values)
{
    std::vector<std::pair<double, double>> steps;
    const std::size_t stride = 1 + values.size() / 200'000;
    // Squared, so that the quivering of a long rest counts for little.
    for (std::size_t row = stride; row < values.size(); row += stride)
        steps.emplace_back((values[row] + values[row - stride]) / 2,
                           std::pow(values[row] - values[row - stride], 2));
    // A few jumps would otherwise outweigh all the rest.
    const auto usual = steps.end() - 1 - std::ssize(steps) / 100;
    std::ranges::nth_element(steps, usual, {}, &std::pair<double, double>::second);
    const double longest = usual->second;
    std::ranges::sort(steps);
    double path = 0;
    for (auto &[level, length] : steps)
        length = path += std::min(length, longest);
    const auto levelAt = [&](double share) {
        return std::ranges::lower_bound(steps, share * path, {}, &std::pair<double, double>::second)
            ->first;
    };
    return {levelAt(0.01), levelAt(0.5), levelAt(0.99)};
}

/// A crossing counts once the value is past the middle by `margin`.
std::vector<Half> halvesOf(const std::vector<double> &times, const std::vector<double> &values,
                           double middle, double margin)
{
    std::vector<Half> halves;
    int side = 0;
    int crossing = 0;
    int first = -1;
    double began = 0;
    for (int row = 0; row < std::ssize(values); ++row) {
        const double value = values[row] - middle;
        if (row > 0 && (value > 0) != (values[row - 1] > middle))
            crossing = row;
        if (std::abs(value) <= margin || value * side > 0)
            continue;
        if (std::exchange(side, value > 0 ? 1 : -1) == 0)
            continue;
        const double time =
            std::lerp(times[crossing - 1], times[crossing],
                      (middle - values[crossing - 1]) / (values[crossing] - values[crossing - 1]));
        if (first >= 0) {
            const auto [low, high] =
                std::minmax_element(values.begin() + first, values.begin() + crossing);
            const auto peak = side > 0 ? low : high;
            halves.push_back(
                {first, crossing, int(peak - values.begin()), time - began, *peak - middle, false});
        }
        first = crossing;
        began = time;
    }
    return halves;
}

/// The median, with each half counted by its size, so that noise at rest has no say.
double usualSeconds(std::vector<Half> halves)
{
    const auto weight = [](const Half &half) { return std::abs(half.height); };
    std::ranges::sort(halves, {}, &Half::seconds);
    double rest = 0;
    for (const Half &half : halves)
        rest += weight(half) / 2;
    for (const Half &half : halves) {
        rest -= weight(half);
        if (rest <= 0)
            return half.seconds;
    }
    return 0;
}

std::vector<Half> longestRun(std::vector<Half> halves, const std::vector<double> &times)
{
    const double usual = usualSeconds(halves);
    std::vector<double> steps(times.size());
    std::adjacent_difference(times.begin(), times.end(), steps.begin());
    const double longStep = std::max(0.3 * usual, 2.5 * medianOf(steps));
    std::pair<int, int> best;
    int start = 0;
    for (int index = 0; index < std::ssize(halves); ++index) {
        Half &half = halves[index];
        const double gap =
            *std::max_element(steps.begin() + half.first, steps.begin() + half.end + 1);
        half.hasGap = gap > longStep;
        if (std::abs(half.seconds - usual) > 0.35 * usual && !(half.hasGap && gap < 6 * usual))
            start = index + 1;
        else if (index + 1 - start > best.second - best.first)
            best = {start, index + 1};
    }
    return {halves.begin() + best.first, halves.begin() + best.second};
}

double travelOf(const std::vector<Half> &halves)
{
    double travel = 0;
    for (const Half &half : halves)
        travel += std::abs(half.height);
    return travel;
}

/// Half the way between each peak and the next, which no error in the middle changes.
std::vector<double> envelopeOf(const std::vector<Half> &run)
{
    std::vector<double> sizes;
    for (std::size_t index = 0; index + 1 < run.size(); ++index) {
        const bool isRough = (run[index].hasGap || run[index + 1].hasGap) && index > 0;
        sizes.push_back(isRough ? sizes.back()
                                : std::abs(run[index].height - run[index + 1].height) / 2);
    }
    sizes.push_back(sizes.back());
    return sizes;
}

/// Cuts `run` down to its free swings. False if it is driven.
bool trimToFreeSwings(std::vector<Half> &run)
{
    const std::vector<double> sizes = envelopeOf(run);
    const double full = std::ranges::max(sizes);
    const auto first =
        std::ranges::find_if(sizes, [&](double size) { return size >= 0.85 * full; });
    auto end = first;
    for (double least = full; end != sizes.end() && *end <= 1.25 * least + 0.1 * full; ++end)
        least = std::min(least, *end);

    const auto count = end - first;
    const auto meanSize = [&](auto from) { return meanOf({from, from + (count + 3) / 4}); };
    const double kept = meanSize(end - (count + 3) / 4) / meanSize(first);
    // A hand may pump it up and let go, but then it dies away.
    const bool wasPumped = first - sizes.begin() >= 4;
    // Nor does it fall and then stay level, as it does when a drive's start has died away.
    const double last = meanSize(end - (count + 3) / 4);
    const bool levelsOff = count >= 16 && full > 1.2 * last && last > 0.3 * full
                           && last > 0.99 * meanSize(first + count / 2);
    if (kept > 1.06 || levelsOff || (wasPumped && kept > 0.85) || sizes.end() - end > 2 * count)
        return false;
    run = {run.begin() + (first - sizes.begin()), run.begin() + (end - sizes.begin())};
    return true;
}

Swings summaryOf(const std::vector<Half> &run, double middle)
{
    const std::vector<double> sizes = envelopeOf(run);
    std::vector<double> periods;
    std::vector<double> middles;
    std::vector<double> reaches;
    for (std::size_t index = 0; index + 2 < run.size(); ++index) {
        if (run[index].hasGap || run[index + 1].hasGap || run[index + 2].hasGap)
            continue;
        if (periods.size() < 5)
            periods.push_back(run[index].seconds + run[index + 1].seconds);
        reaches.push_back((sizes[index] + sizes[index + 1]) / 2);
        middles.push_back((run[index].height + 2 * run[index + 1].height + run[index + 2].height)
                          / 4);
    }
    const auto third = (std::ssize(middles) + 2) / 3;
    const auto fall = [third](const std::vector<double> &series) {
        return medianOf({series.begin(), series.begin() + third})
               - medianOf({series.end() - third, series.end()});
    };
    const double drift = fall(middles);
    return {run.front().peak,
            run.back().end,
            middle + medianOf(middles),
            sizes.front(),
            periods.empty() ? 2 * usualSeconds(run) : medianOf(periods),
            std::abs(drift) / sizes.front(),
            fall(reaches) > 0.12 * sizes.front() ? std::abs(drift) / fall(reaches) : 0};
}

} // namespace

std::variant<Swings, Unfit> findSwings(const std::vector<double> &times,
                                       const std::vector<double> &values)
{
    constexpr int fewestRows = 10;
    if (values.size() < fewestRows)
        return Unfit::TooShort;
    const std::vector<double> smooth = withoutSpikes(values);
    const auto [low, halfway, high] = levelsOf(smooth);

    // Noise needs a wider margin, which in turn loses the smallest swings. Handling before the
    // swing can be most of the path, but is seldom most of the time.
    double middle = halfway;
    std::vector<Half> all;
    std::vector<Half> run;
    for (const double level : {halfway, medianOf(smooth)}) {
        for (const double share : {0.06, 0.2, 0.45}) {
            std::vector<Half> halves = halvesOf(times, smooth, level, share * (high - low) / 2);
            std::vector<Half> longest = longestRun(halves, times);
            if (all.empty() || travelOf(longest) > 1.3 * travelOf(run)) {
                middle = level;
                all = std::move(halves);
                run = std::move(longest);
            }
        }
    }
    if (run.size() < fewestHalves)
        return all.size() < 2 * std::size_t(fewestHalves) ? Unfit::TooShort : Unfit::Irregular;
    const double rowsInAHalf = double(run.back().end - run.front().first) / double(run.size());
    if (rowsInAHalf < 2.4 || (run.size() < 12 && travelOf(run) < 0.4 * travelOf(all)))
        return Unfit::Irregular;

    const bool reachesTheEnd = run.back().end == all.back().end;
    const int lastCrossing = run.back().end;
    if (!trimToFreeSwings(run))
        return Unfit::Driven;
    if (run.size() < fewestHalves)
        return Unfit::TooShort;
    Swings swings = summaryOf(run, middle);
    if (reachesTheEnd && swings.end == lastCrossing
        && times.back() - times[lastCrossing] < 0.55 * swings.period)
        swings.end = static_cast<int>(times.size());
    return swings;
}

} // namespace pendula
