#include "app/scene/parameters/SliderScale.h"

#include "app/text/NumberText.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

/// The share of the track that a notch takes.
constexpr double notchWidth = 0.05;

} // namespace

double SliderScale::valueAt(double position) const
{
    const double left = before ? notchWidth : 0;
    const double right = after ? 1 - notchWidth : 1;
    if (before && position < left / 2)
        return *before;
    if (after && position > (1 + right) / 2)
        return *after;

    const double share = std::clamp((position - left) / (right - left), 0.0, 1.0);
    switch (shape) {
    case Shape::Logarithmic:
        return toSignificant(min * std::pow(max / min, share), resolution);
    case Shape::FineNearZero:
        return toSignificant(std::round(max * share * share * share * 1000) / 1000, resolution);
    case Shape::Linear:
        break;
    }
    const double steps = std::round(share * resolution);
    return toSignificant((min * (resolution - steps) + max * steps) / resolution, 12);
}

double SliderScale::positionOf(double value) const
{
    if (value == before)
        return 0;
    if (value == after)
        return 1;

    const double held = std::clamp(value, min, max);
    double share = (held - min) / (max - min);
    if (shape == Shape::Logarithmic)
        share = std::log(held / min) / std::log(max / min);
    else if (shape == Shape::FineNearZero)
        share = std::cbrt(share);
    return std::lerp(before ? notchWidth : 0, after ? 1 - notchWidth : 1, share);
}

double SliderScale::neighbour(double value, int direction) const
{
    constexpr int probes = 2000;
    const double start = positionOf(value);
    // With three digits there are thousands of values, which are too many to walk through.
    const int stride = shape != Shape::Linear && resolution > 2 ? 6 : 1;
    for (int probe = 0; probe <= probes; probe += stride) {
        const double candidate = valueAt(start + direction * probe / double(probes));
        if ((candidate - value) * direction > 1e-9 * std::min(std::abs(value), std::abs(candidate)))
            return candidate;
    }
    return value;
}

} // namespace pendula
