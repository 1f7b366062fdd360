#include "app/figure/Axis.h"

#include "app/scene/NumberText.h"

#include <cmath>

namespace pendula {
namespace {

/// Keeps a value that is round but for round-off from moving to the next step.
constexpr double hair = 1e-9;

double powerOfTenBelow(double value)
{
    return std::pow(10, std::floor(std::log10(value)));
}

} // namespace

double roundStepAbove(double value)
{
    const double power = powerOfTenBelow(value);
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value * (1 - hair))
            return factor * power;
    }
    return 10 * power;
}

double roundStepBelow(double value)
{
    const double power = powerOfTenBelow(value * (1 + hair));
    for (const double factor : {5, 2}) {
        if (factor * power <= value * (1 + hair))
            return factor * power;
    }
    return power;
}

Axis symmetricAxis(const Quantity &quantity, double extent, bool degrees)
{
    const UnitSpelling unit = shownUnit(quantity.unit, degrees);
    Axis axis{QStringLiteral("%1 (%2)").arg(quantity.symbol, unit.text), {}};

    const bool isAngle = quantity.unit == Unit::Angle;
    if (isAngle && extent > pi / 2) {
        const std::array<QString, 5> fractions{"−π", "−π/2", "0", "π/2", "π"};
        for (int i = -2; i <= 2; ++i)
            axis.ticks.push_back({i * pi / 2, degrees ? settingText(i * 90) : fractions[i + 2]});
        return axis;
    }

    constexpr int mostTicksASide = 3;
    const double reach = extent > 1e-12 ? unit.fromSi(extent) : 1;
    double step = roundStepAbove(reach / mostTicksASide);
    if (isAngle && degrees && step > 20)
        step = 30;
    const auto count = static_cast<int>(std::ceil(reach / step - hair));
    for (int i = -count; i <= count; ++i)
        axis.ticks.push_back({unit.toSi(i * step), settingText(i * step)});
    return axis;
}

} // namespace pendula
