#include "core/chaos/Separation.h"

#include "core/analysis/Crossings.h"

#include <bit>
#include <cmath>

namespace pendula {
namespace {

std::vector<DataPoint> peaksOf(const Recording &recording, double from, double to)
{
    // A power of two, so that the stretches seldom change as the run goes on.
    constexpr std::uint64_t mostPoints = 1000;
    const auto samples = static_cast<std::uint64_t>((to - from) * History::samplesPerSecond);
    const std::uint64_t stretch = std::bit_ceil(samples / mostPoints + 1);

    std::vector<DataPoint> peaks;
    std::uint64_t index = 0;
    recording.visit(from, to, [&](const Sample &sample, const Simulation &) {
        const DataPoint point{sample.time, separation(sample)};
        if (index++ % stretch == 0)
            peaks.push_back(point);
        else if (point.y > peaks.back().y)
            peaks.back() = point;
    });
    return peaks;
}

std::optional<Growth> fitGrowth(std::vector<DataPoint> points)
{
    constexpr double shortestStretch = 1; // s
    std::erase_if(points, [](const DataPoint &point) { return point.y == 0; });
    for (DataPoint &point : points)
        point.y = std::log(point.y);
    const auto result = fitLine(points);
    const Fit *line = std::get_if<Fit>(&result);
    if (!line || points.back().x - points.front().x < shortestStretch)
        return std::nullopt;
    const double rate = line->factor.value;
    const double from = points.front().x;
    return Growth{rate, from, points.back().x, std::exp(line->other.value + rate * from)};
}

} // namespace

double Growth::at(double time) const
{
    return start * std::exp(rate * (time - from));
}

Separation measureSeparation(const Recording &recording)
{
    const double from = recording.history.startTime();
    const double now = recording.present.time();
    Separation result{.points = peaksOf(recording, from, now)};

    const auto apart =
        std::ranges::find_if(result.points, [](DataPoint point) { return point.y >= splitAngle; });
    if (apart == result.points.end()) {
        result.growth = fitGrowth(result.points);
    } else if (apart != result.points.begin() || from == 0) { // Else the split has been forgotten.
        result.split = splitTime(recording, from, apart->x).value_or(apart->x);
        result.growth = fitGrowth(peaksOf(recording, from, *result.split));
    }
    return result;
}

} // namespace pendula
