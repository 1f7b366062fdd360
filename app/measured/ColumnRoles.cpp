#include "app/measured/ColumnRoles.h"

#include "app/measured/ColumnTraits.h"
#include "app/scene/Error.h"
#include "app/scene/Notebook.h"
#include "app/scene/Text.h"
#include "core/fit/Circle.h"
#include "core/fit/SingleFit.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Columns = std::vector<const ColumnTraits *>;

Role timeRoleOf(const ColumnTraits &column)
{
    static const QMap<QString, Role> units{{"s", Role::Seconds},
                                           {"ms", Role::Milliseconds},
                                           {"us", Role::Microseconds},
                                           {"µs", Role::Microseconds},
                                           {"μs", Role::Microseconds}};
    if (column.isCalled("frame|index|sample|^(n|i|no|#)$") && !units.contains(column.unit))
        return Role::Frames;
    // No pendulum is read less often than every other second, whatever the heading says.
    if (column.step >= 1000)
        return Role::Microseconds;
    if (column.step == 1 && column.unit != "ms" && !column.isCalled("milli|\\bms\\b"))
        return Role::Frames;
    return column.step >= 1.9 || column.isCalled("milli") ? Role::Milliseconds
                                                          : units.value(column.unit, Role::Seconds);
}

/// The clock before a count of frames.
const ColumnTraits *timeAmong(const std::vector<ColumnTraits> &columns)
{
    const auto merit = [](const ColumnTraits &column) {
        return std::tuple(column.rises, timeRoleOf(column) != Role::Frames,
                          column.isCalled("time|zeit|temps|tempo|^t$"), -column.place);
    };
    const auto best = std::ranges::max_element(columns, {}, merit);
    return best != columns.end() && best->rises ? &*best : nullptr;
}

/// Of some rows of `column`, as angles in this unit.
double misfitAs(const ColumnTraits &column, const ColumnTraits *time, double radians)
{
    Record record{.values = {{}}};
    for (std::size_t row = 0; row < std::min<std::size_t>(column.values.size(), 3000); ++row) {
        const double at = time ? time->values[row] : double(row);
        if (std::isfinite(at + column.values[row])
            && (record.times.empty() || at > record.times.back())) {
            record.times.push_back(at);
            record.values[0].push_back(column.values[row] * radians);
        }
    }
    const auto fit = fitSingle(record);
    return std::holds_alternative<SingleFit>(fit) ? std::get<SingleFit>(fit).misfit : 1;
}

Role angleRoleOf(const ColumnTraits &column, const ColumnTraits *time, bool isOfADouble)
{
    constexpr double turn = 2.02 * pi;
    if (column.unit == "°" || column.isCalled("deg"))
        return Role::Degrees;
    if (isOfADouble) // It may loop, but not by a radian from one row to the next.
        return column.unit == "rad" || column.largeStep < 0.8 ? Role::Radians : Role::Degrees;
    if (column.range > turn)
        return column.range > 365 ? Role::Raw : Role::Degrees;
    if (column.unit == "rad" || column.range < 2)
        return Role::Radians;
    // A swing of a radian or two has a shape of its own, which one of a degree or two lacks.
    return misfitAs(column, time, fromDegrees(1)) < 0.8 * misfitAs(column, time, 1) ? Role::Degrees
                                                                                    : Role::Radians;
}

Role rateRoleOf(const ColumnTraits &column)
{
    // In rad/s, it would have to go over the top of a pendulum of 5 cm.
    return column.unit == "°/s" || column.isCalled("deg|dps") || column.range > 60
               ? Role::DegreesPerSecond
               : Role::RadiansPerSecond;
}

Role accelerationRoleOf(const ColumnTraits &column, const Columns &axes)
{
    const bool hasGravity = std::ranges::any_of(
        axes, [](const ColumnTraits *axis) { return std::abs(axis->mean) > 5; });
    return column.unit == "m/s²" && !hasGravity && column.range < 19 ? Role::Acceleration
                                                                     : Role::Raw;
}

const ColumnTraits *strongestOf(const Columns &axes)
{
    return std::ranges::max(axes, {}, &ColumnTraits::strength);
}

/// Along the rod, a sensor swings twice in a period, and often more strongly.
const ColumnTraits *slowAxisOf(const Columns &axes)
{
    const ColumnTraits *strongest = strongestOf(axes);
    Columns slower = axes;
    std::erase_if(slower, [&](const ColumnTraits *axis) {
        return std::abs(2 * axis->frequency / strongest->frequency - 1) > 0.08
               || axis->strength < 0.01 * strongest->strength;
    });
    return slower.empty() ? strongest : strongestOf(slower);
}

/// Of the path, as a share of its size; 1 if it is no circle.
double offCircle(const std::vector<double> &x, const std::vector<double> &y)
{
    std::array<std::vector<double>, 2> both;
    for (std::size_t row = 0; row < x.size(); ++row) {
        if (std::isfinite(x[row] + y[row])) {
            both[0].push_back(x[row]);
            both[1].push_back(y[row]);
        }
    }
    const std::optional<Circle> circle = fitCircle(both[0], both[1]);
    return circle ? circle->scatter / std::hypot(deviationOf(both[0]), deviationOf(both[1])) : 1;
}

/// Gives four coordinates their roles, if they are of two bobs a link apart.
bool takeTwoBobs(Roles &roles, Columns xy, bool mustProve)
{
    if (offCircle(xy[2]->values, xy[3]->values) < offCircle(xy[0]->values, xy[1]->values))
        std::ranges::rotate(xy, xy.begin() + 2);
    std::vector<double> lengths;
    for (std::size_t row = 0; row < xy[0]->values.size(); ++row) {
        if (const double length = std::hypot(xy[2]->values[row] - xy[0]->values[row],
                                             xy[3]->values[row] - xy[1]->values[row]);
            std::isfinite(length))
            lengths.push_back(length);
    }
    if (mustProve
        && (deviationOf(lengths) > 0.05 * meanOf(lengths)
            || offCircle(xy[0]->values, xy[1]->values) > 0.1
            || meanOf(lengths) > 30 * std::hypot(xy[0]->range, xy[1]->range)))
        return false;
    const std::array given{Role::X, Role::Y, Role::LowerX, Role::LowerY};
    for (int index = 0; index < 4; ++index)
        roles[xy[index]->place] = given[index];
    return true;
}

Columns those(Columns columns, const std::function<bool(const ColumnTraits &)> &isWanted)
{
    std::erase_if(columns, [&](const ColumnTraits *column) { return !isWanted(*column); });
    return columns;
}

/// Headings that say nothing, or only x and y.
void guessByNumbers(Roles &roles, Columns rest, const ColumnTraits *time)
{
    // A pivot that was tracked too stands all but still.
    const double widest = std::ranges::max(rest, {}, &ColumnTraits::range)->range;
    if (rest.size() >= 6 && std::max(rest[0]->range, rest[1]->range) < 0.1 * widest)
        rest.erase(rest.begin(), rest.begin() + 2);
    if (rest.size() >= 4 && takeTwoBobs(roles, {rest.begin(), rest.begin() + 4}, true))
        return;

    rest.resize(std::min<std::size_t>(rest.size(), 3));
    const ColumnTraits &first = *rest.front();
    const bool hasLengths =
        findUnit(first.unit).first == Unit::Length || findUnit(first.unit).first == Unit::Pixels;
    if (rest.size() > 1 && slowAxisOf(rest) != strongestOf(rest) && !hasLengths) {
        roles[slowAxisOf(rest)->place] = Role::Raw;
    } else if (rest.size() > 1 && offCircle(first.values, rest[1]->values) < 0.15
               && !first.isQuarterTurnFrom(*rest[1])) {
        roles[first.place] = Role::X;
        roles[rest[1]->place] = Role::Y;
    } else {
        const ColumnTraits &chosen =
            rest.size() > 1 && first.strength < 0.2 * first.range / 2 ? *strongestOf(rest) : first;
        const bool isCoordinate = hasLengths || (rest.size() > 1 && chosen.isCalled("\\b[xy]\\b"));
        const bool isSensor =
            chosen.isCalled("adc|analog|count|raw|volt|^A\\d$") || chosen.unit.endsWith(u'V');
        roles[chosen.place] =
            isCoordinate || isSensor ? Role::Raw : angleRoleOf(chosen, time, false);
    }
}

} // namespace

QStringList roleLabels()
{
    return {Text::tr("Not used"),
            Text::tr("Time in s"),
            Text::tr("Time in ms"),
            Text::tr("Time in µs"),
            Text::tr("Frame number"),
            Text::tr("Angle in degrees"),
            Text::tr("Angle in radians"),
            Text::tr("Rate in °/s"),
            Text::tr("Rate in rad/s"),
            Text::tr("Acceleration without g, in m/s²"),
            Text::tr("One coordinate, or a raw sensor"),
            Text::tr("x of the bob"),
            Text::tr("y of the bob"),
            Text::tr("Angle of the lower link"),
            Text::tr("x of the lower bob"),
            Text::tr("y of the lower bob")};
}

QString roleName(Role role)
{
    static const QStringList names{"",       "t",  "t",    "t",  "t",  "theta1", "theta1", "omega1",
                                   "omega1", "a1", "raw1", "x1", "y1", "theta2", "x2",     "y2"};
    return names.at(static_cast<int>(role));
}

Roles guessRoles(const NumberTable &table)
{
    Roles roles(std::ssize(table.columns), Role::Unused);
    const std::vector<ColumnTraits> all = traitsOf(table);
    const ColumnTraits *time = timeAmong(all);
    if (time)
        roles[time->place] = timeRoleOf(*time);
    Columns rest;
    for (const ColumnTraits &column : all) {
        if (!column.rises && column.range > 0 && column.kind != ColumnTraits::Kind::Other)
            rest.push_back(&column);
    }
    const auto ofKind = [&](ColumnTraits::Kind kind) {
        return those(rest, [kind](const ColumnTraits &column) { return column.kind == kind; });
    };

    using enum ColumnTraits::Kind;
    if (const Columns angles = ofKind(Angle); !angles.empty()) {
        const Columns lower =
            those(angles, [](const ColumnTraits &column) { return column.link == 2; });
        const bool isDouble = angles.front()->link == 1 && !lower.empty();
        roles[angles.front()->place] = angleRoleOf(*angles.front(), time, isDouble);
        if (isDouble)
            roles[lower.front()->place] = Role::LowerAngle;
    } else if (const Columns places = ofKind(Coordinate); !places.empty()) {
        guessByNumbers(roles, places, time);
    } else if (const Columns rates = ofKind(Rate); !rates.empty()) {
        roles[strongestOf(rates)->place] = rateRoleOf(*strongestOf(rates));
    } else if (const Columns axes = ofKind(Acceleration); !axes.empty()) {
        roles[slowAxisOf(axes)->place] = accelerationRoleOf(*slowAxisOf(axes), axes);
    } else if (const Columns unknown = ofKind(Unknown); !unknown.empty()) {
        guessByNumbers(roles, unknown, time);
    }
    return roles;
}

Roles namedRoles(const NumberTable &table, const QString &names)
{
    QMap<QString, int> places;
    for (const QString &part : names.split(QRegularExpression("[,;]"), Qt::SkipEmptyParts)) {
        const QString name = part.section(u'=', 0, 0).trimmed().toLower();
        const int number = part.section(u'=', 1).trimmed().toInt();
        if (number < 1 || number > std::ssize(table.columns))
            throw InputError(Text::tr("%1 should be NAME=N, with N from 1 to %2")
                                 .arg(quoted(part))
                                 .arg(table.columns.size()));
        places[name] = number - 1;
    }
    const std::vector<ColumnTraits> all = traitsOf(table);
    const ColumnTraits *time = places.contains("t") ? &all[places["t"]] : timeAmong(all);
    Roles roles(std::ssize(all), Role::Unused);
    if (time)
        roles[time->place] = timeRoleOf(*time);
    // Angles or places say more than a rate does.
    const bool hasPose = places.contains("theta1") || places.contains("x1");
    for (const auto &[name, place] : places.asKeyValueRange()) {
        static const QMap<QString, Role> plain{
            {"x1", Role::X},      {"y1", Role::Y},      {"theta2", Role::LowerAngle},
            {"x2", Role::LowerX}, {"y2", Role::LowerY}, {"raw1", Role::Raw}};
        const ColumnTraits &column = all[place];
        if (name == "theta1")
            roles[place] = angleRoleOf(column, time, places.contains("theta2"));
        else if (name == "omega1" || name == "omega2")
            roles[place] = hasPose || name == "omega2" ? Role::Unused : rateRoleOf(column);
        else if (name == "a1")
            roles[place] = accelerationRoleOf(column, {&column});
        else if (plain.contains(name))
            roles[place] = name == "x1" && !places.contains("y1") ? Role::Raw : plain[name];
        else if (name != "t")
            throw InputError(
                Text::tr(
                    "%1 is not one of t, theta1, omega1, a1, raw1, x1, y1, theta2, omega2, x2, y2")
                    .arg(quoted(name)));
    }
    if (places.size() == 1 && places.contains("t")) {
        const Role ofTime = roles[time->place];
        roles = guessRoles(table);
        std::ranges::replace_if(roles, isTime, Role::Unused);
        roles[time->place] = ofTime;
    }
    return roles;
}

bool looksLikeMotion(const NumberTable &table)
{
    constexpr int fewestRows = 40;
    if (table.rowCount() < fewestRows || table.rowCount() > maxTrials)
        return table.rowCount() > maxTrials;
    const std::vector<ColumnTraits> all = traitsOf(table);
    // A tone, which scatter has not; or else a steady clock.
    const ColumnTraits *time = timeAmong(all);
    return std::ranges::any_of(
               all, [](const ColumnTraits &column) { return !column.rises && column.isSmooth; })
           || (time && time->isCalled("time|^t$") && table.rowCount() > 5 * fewestRows);
}

} // namespace pendula
