#include "app/scene/FormulaUnit.h"

#include "app/scene/ColumnWords.h"
#include "app/scene/NumberText.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace pendula {
namespace {

enum BaseUnit { Kilogram, Metre, Radian, Second, BaseUnitCount };
using Powers = std::array<int, BaseUnitCount>;

Powers dimensionOf(const QString &key)
{
    static const std::map<Unit, Powers> table{
        {Unit::Mass, {1, 0, 0, 0}},          {Unit::Length, {0, 1, 0, 0}},
        {Unit::Angle, {0, 0, 1, 0}},         {Unit::Time, {0, 0, 0, 1}},
        {Unit::Rate, {0, 0, 1, -1}},         {Unit::Speed, {0, 1, 0, -1}},
        {Unit::Acceleration, {0, 1, 0, -2}}, {Unit::Energy, {1, 2, 0, -2}},
        {Unit::Force, {1, 1, 0, -2}},        {Unit::Frequency, {0, 0, 0, -1}},
        {Unit::Damping, {1, 2, 0, -1}}};
    const Unit unit = namedRecordable(key).unit;
    return table.contains(unit) ? table.at(unit) : Powers();
}

/// Twice the power of `base` in the result, found from how that grows when the unit is halved.
/// None if it grows by no whole or half power.
std::optional<int> halfPowersOf(Formula &formula, BaseUnit base)
{
    const auto resultWith = [&](double scale) {
        QMap<QString, double> values;
        for (const QString &key : formula.variables())
            values[key] = (1.3 + 0.07 * double(formula.variables().indexOf(key)))
                          * std::pow(scale, dimensionOf(key)[base]);
        return formula.evaluate(values).value_or(NAN);
    };
    const double halves = 2 * std::log2(resultWith(2) / resultWith(1));
    if (!(std::abs(halves - std::round(halves)) < 1e-6))
        return std::nullopt;
    return static_cast<int>(std::lround(halves));
}

/// The radian is no dimension, so it is named only where that tells the reader something: above
/// all for an angle, which the next column may show in degrees. L·ω is plain m/s, sin θ has no
/// unit, and π may have turned the radians into degrees or turns.
int halfPowersOfRadian(Formula &formula, const Powers &others)
{
    const int halves = formula.mentionsPi() ? 0 : halfPowersOf(formula, Radian).value_or(0);
    const bool hasAngle = std::ranges::any_of(formula.variables(), [](const QString &key) {
        return namedRecordable(key).unit == Unit::Angle;
    });
    return hasAngle || (halves > 0 && others[Kilogram] == 0 && others[Metre] == 0) ? halves : 0;
}

} // namespace

QString formulaUnit(Formula &formula)
{
    Powers halves{};
    for (const BaseUnit base : {Kilogram, Metre, Second}) {
        const std::optional<int> found = halfPowersOf(formula, base);
        if (!found)
            return {};
        halves[base] = *found;
    }
    halves[Radian] = halfPowersOfRadian(formula, halves);

    const std::array<QString, BaseUnitCount> symbols{"kg", "m", "rad", "s"};
    QStringList above;
    QStringList below;
    for (int base = 0; base < BaseUnitCount; ++base) {
        const int count = std::abs(halves[base]);
        const bool isRoot = count % 2 == 1;
        const int power = isRoot ? count : count / 2;
        if (count > 0)
            (halves[base] > 0 ? above : below)
                << (isRoot ? "√" : "") + symbols[base]
                       + (power > 1 ? superscriptText(power) : QString());
    }
    if (below.isEmpty())
        return above.join(u'·');
    return (above.isEmpty() ? "1" : above.join(u'·')) + u'/'
           + (below.size() > 1 ? u'(' + below.join(u'·') + u')' : below.first());
}

} // namespace pendula
