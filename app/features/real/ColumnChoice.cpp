#include "app/features/real/ColumnChoice.h"

#include "app/text/UnitReader.h"
#include "core/fit/Circle.h"
#include "core/fit/MeasuredSeries.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Form = SwingColumns::Form;

Columns those(Columns columns, const std::function<bool(const ColumnTraits &)> &isWanted)
{
    std::erase_if(columns, [&](const ColumnTraits *column) { return !isWanted(*column); });
    return columns;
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

using Path = std::array<std::vector<double>, 2>;

/// The rows that have both.
Path pathOf(const std::vector<double> &x, const std::vector<double> &y)
{
    Path both;
    for (std::size_t row = 0; row < x.size(); ++row) {
        if (std::isfinite(x[row] + y[row])) {
            both[0].push_back(x[row]);
            both[1].push_back(y[row]);
        }
    }
    return both;
}

/// Of the path, as a share of its size; 1 if it is no circle.
double offCircle(const std::vector<double> &x, const std::vector<double> &y)
{
    const Path both = pathOf(x, y);
    const std::optional<Circle> circle = fitCircle(both[0], both[1]);
    return circle && circle->radiusError < circle->radius
               ? circle->scatter / std::hypot(deviationOf(both[0]), deviationOf(both[1]))
               : 1;
}

/// A tracker measures its angle about the origin of its axes, which need not be the pivot.
bool isAboutAnotherPoint(const ColumnTraits &angle, const ColumnTraits &x, const ColumnTraits &y)
{
    const Path path = pathOf(x.values, y.values);
    const std::optional<Circle> circle = fitCircle(path[0], path[1]);
    if (!circle || offCircle(x.values, y.values) > 0.15)
        return false;
    std::vector<double> angles(path[0].size());
    for (std::size_t row = 0; row < angles.size(); ++row)
        angles[row] = std::atan2(path[0][row] - circle->x, path[1][row] - circle->y);
    unwrap(angles);
    const double ratio = deviationOf(pathOf(angle.values, x.values)[0]) / deviationOf(angles);
    const double allowed = 0.01 + 3 * circle->radiusError / circle->radius;
    return std::min(std::abs(ratio - 1), std::abs(fromDegrees(ratio) - 1)) > allowed;
}

/// Four coordinates with the upper bob's first, if they are of two bobs a link apart. Else empty.
Columns twoBobsIn(Columns xy)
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
    const bool areLinked = deviationOf(lengths) <= 0.05 * meanOf(lengths)
                           && offCircle(xy[0]->values, xy[1]->values) <= 0.1
                           && meanOf(lengths) <= 30 * std::hypot(xy[0]->range, xy[1]->range);
    return areLinked ? xy : Columns();
}

bool isAxis(const ColumnTraits &column, const char *letters)
{
    return column.isCalled(QByteArray(R"((^|[\W_])[)") + letters + R"(]($|[\W_\d]))");
}

/// Among positions, or columns whose headings say nothing.
SwingColumns swingByNumbers(Columns rest)
{
    // A pivot that was tracked too stands all but still.
    const double widest = std::ranges::max(rest, {}, &ColumnTraits::range)->range;
    for (const int first : {2, 0}) {
        if (rest.size() >= 4 && std::max(rest[first]->range, rest[first + 1]->range) < 0.1 * widest)
            rest.erase(rest.begin() + first, rest.begin() + first + 2);
    }
    if (rest.size() >= 4) {
        if (const Columns bobs = twoBobsIn({rest.begin(), rest.begin() + 4}); !bobs.empty())
            return {Form::Places, bobs};
    }
    rest.resize(std::min<std::size_t>(rest.size(), 3));
    const ColumnTraits &first = *rest.front();
    if (rest.size() == 1)
        return {Form::One, rest};

    const ColumnTraits &second = *rest[1];
    const bool areLengths = first.kind != ColumnTraits::Kind::Unknown;
    if (slowAxisOf(rest) != strongestOf(rest) && !areLengths)
        return {Form::One, {slowAxisOf(rest)}};
    const bool areAxes = isAxis(first, "xy") && isAxis(second, "xy") && first.link == second.link
                         && (areLengths || rest.size() == 2);
    const bool lieOnACircle = offCircle(first.values, second.values) < 0.15;
    if ((lieOnACircle || areAxes) && !first.isQuarterTurnFrom(second))
        return {Form::Places, {&first, &second}};
    const bool isFirstPoor = first.strength < 0.1 * first.range || isAxis(first, "xyz")
                             || first.kind == ColumnTraits::Kind::Height;
    return {Form::One, {isFirstPoor ? slowAxisOf(rest) : &first}};
}

/// Where no heading names a run, each further clock of the same name begins one.
std::vector<Columns> runsByClocks(const Columns &all)
{
    static const QRegularExpression count(R"([\d\s._]+)");
    const auto stemOf = [](const ColumnTraits *column) {
        return QString(column->heading.name).remove(count);
    };
    std::vector<Columns> runs{{}};
    for (const ColumnTraits *column : all) {
        if (column->rises && runs.back().size() > 1 && runs.back().front()->rises
            && !runs.back().back()->rises && column != all.back()
            && stemOf(column) == stemOf(all.front()))
            runs.emplace_back();
        runs.back().push_back(column);
    }
    return runs;
}

} // namespace

std::vector<Columns> runsOf(const Survey &survey)
{
    Columns all;
    QStringList names;
    for (const ColumnTraits &column : survey.columns) {
        all.push_back(&column);
        if (!column.run.isEmpty() && !names.contains(column.run))
            names << column.run;
    }
    if (names.size() < 2)
        return runsByClocks(all);
    std::vector<Columns> runs;
    for (const QString &name : std::as_const(names))
        runs.push_back(those(all, [&](const ColumnTraits &column) {
            return column.run.isEmpty() || column.run == name;
        }));
    return runs;
}

const ColumnTraits *clockAmong(const Columns &columns)
{
    // A logger's own count of milliseconds is steadier than the stamps that a computer adds.
    const auto merit = [](const ColumnTraits *column) {
        const bool counts = column->step == 1 && column->stepsInARow > 0.9;
        const bool hasUnit = findUnit(column->heading.unit).first == Unit::Time;
        const bool isNamed = column->isCalled("time|zeit|temps|tempo|^t$");
        return std::tuple(column->restarts < 10, hasUnit || !counts, column->stepsInARow > 0.9,
                          hasUnit && !column->isClock, isNamed && !column->isClock,
                          !column->isClock && (isNamed || column->heading.name.isEmpty()),
                          column->isClock, -column->place);
    };
    const Columns clocks = those(columns, [](const ColumnTraits &column) {
        const bool mayFall = column.isClock || column.place == 0 || column.isCalled("time|^t$");
        return column.rises && (!column.falls || mayFall);
    });
    return clocks.empty() ? nullptr : std::ranges::max(clocks, {}, merit);
}

SwingColumns swingAmong(const Columns &columns)
{
    using enum ColumnTraits::Kind;
    const Columns rest = those(columns, [](const ColumnTraits &column) {
        return !column.rises && column.range > 0 && column.kind != Other;
    });
    if (rest.empty())
        return {};
    // Beside a rate or an acceleration, x and y are a place.
    const auto rank = [](const ColumnTraits *column) {
        return column->kind == Unknown && isAxis(*column, "xy") ? Position : column->kind;
    };
    const ColumnTraits::Kind kind = rank(std::ranges::min(rest, {}, rank));
    const bool mayBePlaces = kind == Position || kind == Unknown;
    const Columns alike = those(rest, [&](const ColumnTraits &column) {
        return rank(&column) == kind
               || (kind == Position && column.kind == Unknown && isAxis(column, "z"))
               || (kind == Position && column.kind == Height
                   && findUnit(column.heading.unit).first != Unit::Force);
    });
    if (mayBePlaces)
        return swingByNumbers(alike);
    if (kind == Angle) {
        const Columns lower =
            those(alike, [](const ColumnTraits &column) { return column.link == 2; });
        if (alike.front()->link == 1 && !lower.empty())
            return {Form::TwoAngles, {alike.front(), lower.front()}};
        const Columns places = those(rest, [&](const ColumnTraits &column) {
            return rank(&column) == Position && isAxis(column, "xy");
        });
        if (places.size() == 2 && isAboutAnotherPoint(*alike.front(), *places[0], *places[1]))
            return {Form::Places, places};
        // A phone gives an angle about each of its axes.
        return {Form::One, {alike.front()->isAxis() ? strongestOf(alike) : alike.front()}};
    }
    const bool hasGravity = std::ranges::any_of(
        alike, [](const ColumnTraits *axis) { return std::abs(axis->mean) > 5; });
    return {Form::One, {kind == Rate ? strongestOf(alike) : slowAxisOf(alike)}, hasGravity};
}

} // namespace pendula
