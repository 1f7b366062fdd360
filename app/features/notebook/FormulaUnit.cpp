#include "app/features/notebook/FormulaUnit.h"

#include "app/features/notebook/ColumnWords.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Dimensions = QMap<QString, Dimension>;

/// The power of `base` in the result, found from how that grows when the unit is halved. None if it
/// grows by no whole or half power.
std::optional<double> powerOf(Formula &formula, const Dimensions &variables, const QString &base)
{
    const auto resultWith = [&](double scale) {
        QMap<QString, double> values;
        for (const QString &key : formula.variables())
            values[key] = (1.3 + 0.07 * double(formula.variables().indexOf(key)))
                          * std::pow(scale, variables[key].value(base));
        return formula.evaluate(values).value_or(NAN);
    };
    const double halves = 2 * std::log2(resultWith(2) / resultWith(1));
    if (!(std::abs(halves - std::round(halves)) < 1e-6))
        return std::nullopt;
    return std::round(halves) / 2;
}

/// The radian is no dimension, so it is named only where that tells the reader something: above
/// all for an angle, which the next column may show in degrees. L·ω is plain m/s, sin θ has no
/// unit, and π may have turned the radians into degrees or turns.
double powerOfRadian(Formula &formula, const Dimensions &variables, const Dimension &others)
{
    const double power = formula.mentionsPi() ? 0 : powerOf(formula, variables, "rad").value_or(0);
    const bool hasAngle = std::ranges::any_of(formula.variables(), [&](const QString &key) {
        return variables[key] == Dimension{{"rad", 1}};
    });
    return hasAngle || (power > 0 && others["kg"] == 0 && others["m"] == 0) ? power : 0;
}

} // namespace

Dimension quotientOf(Dimension above, const Dimension &below)
{
    for (const auto &[base, power] : below.asKeyValueRange())
        above[base] -= power;
    return above;
}

Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others)
{
    Dimension result;
    for (const QString &key : formula.variables()) {
        if (!others.contains(key))
            others[key] = dimensionOf(unitSymbol(namedTrialField(key).unit));
        result.insert(others[key]);
    }
    result.remove("rad");
    for (const QString &base : result.keys()) {
        const std::optional<double> power = powerOf(formula, others, base);
        if (!power)
            return {};
        result[base] = *power;
    }
    result["rad"] = powerOfRadian(formula, others, result);
    result.removeIf([](const auto &entry) { return entry.value() == 0; });
    return result;
}

} // namespace pendula
