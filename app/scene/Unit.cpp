#include "app/scene/Unit.h"

#include "core/Chain.h"

#include <map>

namespace pendula {

namespace {

const std::map<Unit, UnitInfo> &unitTable()
{
    static const std::map<Unit, UnitInfo> table{
        {Unit::None, {"", {{""}}}},
        {Unit::Length, {"_m", {{"m"}, {"cm", 100}, {"mm", 1000}, {"km", 1, 1000}}}},
        {Unit::Mass, {"_kg", {{"kg"}, {"g", 1000}}}},
        {Unit::Time, {"_s", {{"s"}, {"sec"}, {"ms", 1000}, {"min", 1, 60}, {"h", 1, 3600}}}},
        {Unit::Angle,
         {"_rad",
          {{"rad"},
           {"°", 180, pi},
           {"deg", 180, pi},
           {"º", 180, pi},
           {"degrees", 180, pi},
           {"radians"}}}},
        {Unit::Rate,
         {"_rad_s", {{"rad/s"}, {"°/s", 180, pi}, {"deg/s", 180, pi}, {"rad s⁻¹"}, {"rad s^-1"}}}},
        {Unit::Speed,
         {"_m_s", {{"m/s"}, {"cm/s", 100}, {"km/h", 3600, 1000}, {"m s⁻¹"}, {"m s^-1"}}}},
        {Unit::Acceleration,
         {"_m_s2",
          {{"m/s²"},
           {"m/s^2"},
           {"m/s2"},
           {"N/kg"},
           {"cm/s²", 100},
           {"cm/s^2", 100},
           {"m s⁻²"},
           {"m s^-2"}}}},
        {Unit::Damping,
         {"_N_m_s_rad",
          {{"N·m·s/rad"},
           {"N·m·s"},
           {"Nms/rad"},
           {"Nms"},
           {"N m s/rad"},
           {"N m s"},
           {"N*m*s/rad"},
           {"N*m*s"}}}},
        {Unit::Energy, {"_J", {{"J"}, {"mJ", 1000}, {"kJ", 1, 1000}}}},
        {Unit::Force, {"_N", {{"N"}, {"mN", 1000}, {"kN", 1, 1000}}}},
        {Unit::Frequency,
         {"_Hz", {{"Hz"}, {"rad/s", 2 * pi}, {"rad s⁻¹", 2 * pi}, {"rad s^-1", 2 * pi}}}},
        {Unit::Inertia,
         {"_kg_m2",
          {{"kg·m²"},
           {"kg m²"},
           {"kgm²"},
           {"kg m^2"},
           {"kg·m^2"},
           {"kg*m^2"},
           {"kg m2"},
           {"kgm2"}}}},
        {Unit::Decay, {"_per_s", {{"/s"}, {"per s"}, {"s⁻¹"}, {"s^-1"}}}},
        {Unit::Drag, {"_kg_m", {{"kg/m"}, {"g/m", 1000}, {"kg m⁻¹"}, {"kg m^-1"}}}},
        {Unit::Torque, {"_N_m", {{"N·m"}, {"Nm"}, {"N m"}, {"N*m"}, {"N.m"}}}},
        {Unit::Pixels, {"", {{"px"}}}},
        {Unit::Factor, {"", {{"×"}, {"x"}}}},
    };
    return table;
}

} // namespace

const UnitInfo &unitInfo(Unit unit)
{
    return unitTable().at(unit);
}

std::pair<Unit, UnitSpelling> findUnit(const QString &text)
{
    for (const auto &[unit, info] : unitTable()) {
        for (const UnitSpelling &spelling : info.spellings) {
            if (spelling.text == text)
                return {unit, spelling};
        }
    }
    return {Unit::None, {}};
}

QString unitSymbol(Unit unit)
{
    return unitInfo(unit).spellings.front().text;
}

UnitSpelling shownUnit(Unit unit, bool degrees)
{
    // The damping's "/rad" is left out so that it fits a field; the radian has no dimension.
    const bool second = unit == Unit::Damping || (unit == Unit::Angle && degrees);
    return unitInfo(unit).spellings[second ? 1 : 0];
}

QString titleWithUnit(const QString &name, const QString &symbol)
{
    return symbol.isEmpty() ? name : name + " (" + symbol + u')';
}

QString withUnit(const QString &number, const QString &symbol)
{
    const bool attached = symbol.isEmpty() || symbol == u'°' || symbol == u'×';
    return attached ? number + symbol : number + u' ' + symbol;
}

} // namespace pendula
