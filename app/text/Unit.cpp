#include "app/text/Unit.h"

#include "app/text/Isolated.h"
#include "app/text/NumberText.h"
#include "core/Chain.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>

namespace pendula {
namespace {

struct UnitNames {
    QString symbol;
    QString columnSuffix;
};

const std::map<Unit, UnitNames> &unitTable()
{
    static const std::map<Unit, UnitNames> table{{Unit::None, {}},
                                                 {Unit::Length, {"m", "_m"}},
                                                 {Unit::Mass, {"kg", "_kg"}},
                                                 {Unit::Time, {"s", "_s"}},
                                                 {Unit::Angle, {"rad", "_rad"}},
                                                 {Unit::Rate, {"rad/s", "_rad_s"}},
                                                 {Unit::Speed, {"m/s", "_m_s"}},
                                                 {Unit::Acceleration, {"m/s²", "_m_s2"}},
                                                 {Unit::Damping, {"N·m·s/rad", "_N_m_s_rad"}},
                                                 {Unit::Energy, {"J", "_J"}},
                                                 {Unit::Force, {"N", "_N"}},
                                                 {Unit::Frequency, {"Hz", "_Hz"}},
                                                 {Unit::Inertia, {"kg·m²", "_kg_m2"}},
                                                 {Unit::Decay, {"/s", "_per_s"}},
                                                 {Unit::Drag, {"kg/m", "_kg_m"}},
                                                 {Unit::Torque, {"N·m", "_N_m"}},
                                                 {Unit::Stiffness, {"N/m", "_N_per_m"}},
                                                 {Unit::SpringDamping, {"N·s/m", "_N_s_m"}},
                                                 {Unit::Pixels, {"px"}},
                                                 {Unit::Factor, {"×"}}};
    return table;
}

} // namespace

std::vector<Unit> allUnits()
{
    std::vector<Unit> units;
    for (const auto &[unit, names] : unitTable())
        units.push_back(unit);
    return units;
}

QString unitSymbol(Unit unit)
{
    return unitTable().at(unit).symbol;
}

QString columnSuffix(Unit unit)
{
    return unitTable().at(unit).columnSuffix;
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

UnitSpelling shownUnit(Unit unit, bool degrees)
{
    if (unit == Unit::Angle && degrees)
        return {"°", 180, pi};
    // The damping's "/rad" is left out so that it fits a field; the radian has no dimension.
    return {unitSymbol(unit).remove("/rad")};
}

QString titleWithUnit(const QString &name, const QString &symbol)
{
    return symbol.isEmpty() ? name : name + " (" + symbol + u')';
}

QString withUnit(const QString &number, const QString &symbol)
{
    const bool attached = symbol.isEmpty() || symbol == u'°' || symbol == u'×';
    // A unit in words, such as "per s", may run from right to left, and its number must not.
    const QString whole = symbol.isRightToLeft() ? isolated(number) : number;
    const QString text = attached ? whole + symbol : whole + u' ' + symbol;
    return symbol.isEmpty() && !number.contains(u'±') ? text : isolated(text);
}

} // namespace pendula
