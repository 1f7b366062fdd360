#include "app/features/chaos/MapColors.h"

#include "app/text/Text.h"
#include "core/Kinematics.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

constexpr uchar neverIndex = 1;
constexpr uchar failedIndex = 2;
constexpr uchar firstRampIndex = 3;
constexpr int rampSteps = 256 - firstRampIndex;

// No ramp comes near either of these.
constexpr QRgb neverColor = 0xff000000;
constexpr QRgb failedColor = 0xffffffff;

std::vector<QRgb> rampOf(MapMeasure measure)
{
    if (measure == MapMeasure::Angle) // It ends as it begins, as a direction does.
        return {0x30244a, 0x2f4fa8, 0x4d9bd6, 0xa9cbc4, 0xe8b23a, 0xa85820, 0x30244a};
    std::vector<QRgb> ramp{0x35207a, 0x2b58a6, 0x1f8f9e, 0x62bd6a, 0xf7df36};
    if (measure == MapMeasure::Flip) // Late is dark, next to never.
        std::ranges::reverse(ramp);
    return ramp;
}

Axis directionScale(bool degrees)
{
    return Axis::fitting(Text::tr("Direction of the last rod"), shownUnit(Unit::Angle, degrees),
                         {-pi, pi}, Axis::Shape::Direction);
}

/// Times are in s.
Axis flipScale(std::vector<double> times, double latest)
{
    // Starts next to the top flip at once, and that first tenth should not use up the ramp.
    std::ranges::sort(times);
    const double early = times.empty() ? latest : times[times.size() / 10];
    const double earliest = roundStepBelow(std::clamp(early, latest / 1000, latest / 2));
    return Axis{Text::tr("Time to flip"), shownUnit(Unit::Time, false), true}.between(
        std::log10(earliest), std::log10(latest));
}

Axis scaleFor(const MapRequest &request, std::span<const double> sample)
{
    if (request.measure == MapMeasure::Angle)
        return directionScale(false);
    std::vector<double> measured(sample.begin(), sample.end());
    std::erase_if(measured, [](double value) { return !std::isfinite(value); });
    if (request.measure == MapMeasure::Flip)
        return flipScale(std::move(measured), request.duration);
    Extent extent;
    for (const double value : measured)
        extent.add(value);
    return Axis::fitting(Text::tr("Exponent"), {"1/s"}, extent, Axis::Shape::Plain);
}

} // namespace

MapColors::MapColors(const MapRequest &request, std::span<const double> sample)
    : m_measure(request.measure), m_scale(scaleFor(request, sample))
{
}

uchar MapColors::indexOf(double value) const
{
    if (!std::isfinite(value))
        return value == neverFlips ? neverIndex : failedIndex;
    const double place = m_scale.placeOf(m_measure == MapMeasure::Angle ? wrapAngle(value) : value);
    const double share = std::isnan(place) ? 0 : std::clamp(m_scale.shareOf(place), 0.0, 1.0);
    return firstRampIndex + qRound(share * (rampSteps - 1));
}

QList<QRgb> MapColors::table() const
{
    const ColorLegend colors{.ramp = rampOf(m_measure)};
    QList<QRgb> table{0, neverColor, failedColor};
    for (int step = 0; step < rampSteps; ++step)
        table << colors.colorAt(step / (rampSteps - 1.0));
    return table;
}

ColorLegend MapColors::legend(bool degrees, bool withFailures) const
{
    ColorLegend legend{m_measure == MapMeasure::Angle ? directionScale(degrees) : m_scale,
                       rampOf(m_measure)};
    if (m_measure == MapMeasure::Flip)
        legend.swatches.push_back({neverColor, Text::tr("no flip")});
    if (withFailures)
        legend.swatches.push_back({failedColor, Text::tr("failed")});
    return legend;
}

} // namespace pendula
