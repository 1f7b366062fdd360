#include "app/scene/FormulaUnit.h"

#include "app/scene/ColumnWords.h"
#include "app/scene/NumberText.h"

#include <algorithm>
#include <cmath>
#include <map>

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

Dimension dimensionOf(const QString &unit)
{
    static const std::map<Unit, Dimension> table{{Unit::Mass, {{"kg", 1}}},
                                                 {Unit::Length, {{"m", 1}}},
                                                 {Unit::Angle, {{"rad", 1}}},
                                                 {Unit::Time, {{"s", 1}}},
                                                 {Unit::Rate, {{"rad", 1}, {"s", -1}}},
                                                 {Unit::Speed, {{"m", 1}, {"s", -1}}},
                                                 {Unit::Acceleration, {{"m", 1}, {"s", -2}}},
                                                 {Unit::Energy, {{"kg", 1}, {"m", 2}, {"s", -2}}},
                                                 {Unit::Torque, {{"kg", 1}, {"m", 2}, {"s", -2}}},
                                                 {Unit::Force, {{"kg", 1}, {"m", 1}, {"s", -2}}},
                                                 {Unit::Frequency, {{"s", -1}}},
                                                 {Unit::Decay, {{"s", -1}}},
                                                 {Unit::Damping, {{"kg", 1}, {"m", 2}, {"s", -1}}},
                                                 {Unit::Inertia, {{"kg", 1}, {"m", 2}}},
                                                 {Unit::Drag, {{"kg", 1}, {"m", -1}}}};
    if (const auto known = table.find(findUnit(unit).first); known != table.end())
        return known->second;
    if (unit == "s²" || unit == "s^2")
        return {{"s", 2}};
    return unit.isEmpty() ? Dimension() : Dimension{{unit, 1}};
}

Dimension quotientOf(Dimension above, const Dimension &below)
{
    for (const auto &[base, power] : below.asKeyValueRange())
        above[base] -= power;
    return above;
}

QString unitText(const Dimension &dimension)
{
    QStringList above;
    QStringList below;
    for (const auto &[base, power] : dimension.asKeyValueRange()) {
        const int halves = qRound(2 * std::abs(power));
        const bool isRoot = halves % 2 == 1;
        const int raised = isRoot ? halves : halves / 2;
        const bool isWord = std::ranges::all_of(base, [](QChar c) { return c.isLetter(); });
        if (halves > 0)
            (power > 0 ? above : below) << (isRoot ? "√" : "")
                                               + (isWord || power == 1 ? base : u'(' + base + u')')
                                               + (raised > 1 ? superscriptText(raised) : QString());
    }
    if (below.isEmpty())
        return above.join(u'·');
    return (above.isEmpty() ? "1" : above.join(u'·')) + u'/'
           + (below.size() > 1 ? u'(' + below.join(u'·') + u')' : below.first());
}

Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others)
{
    Dimension result;
    for (const QString &key : formula.variables()) {
        if (!others.contains(key))
            others[key] = dimensionOf(unitSymbol(namedRecordable(key).unit));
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
