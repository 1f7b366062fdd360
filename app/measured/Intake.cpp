#include "app/measured/Intake.h"

#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Fit.h"
#include "core/fit/Circle.h"
#include "core/fit/DoubleLaw.h"
#include "core/fit/Swings.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Series = std::vector<double>;

/// Times, and the columns that are in use, on their way to being a record.
struct Rows {
    Series times;
    QMap<Role, Series> of;

    void keepIf(const std::function<bool(std::size_t row)> &isKept)
    {
        std::vector<bool> kept(times.size());
        for (std::size_t row = 0; row < times.size(); ++row)
            kept[row] = isKept(row);
        const auto sift = [&](Series &series) {
            std::size_t row = 0;
            std::erase_if(series, [&](double) { return !kept[row++]; });
        };
        sift(times);
        std::ranges::for_each(of, sift);
    }

    /// Keeps the rows that have no blank, and come more than `leastStep` after the one before.
    void keepWholeAndRising(double leastStep)
    {
        double latest = -qInf();
        keepIf([&](std::size_t row) {
            const bool isWhole = std::ranges::all_of(
                of, [&](const Series &series) { return std::isfinite(series[row]); });
            return isWhole && times[row] > latest + leastStep && std::isfinite(latest = times[row]);
        });
    }
};

/// A file may hold several runs, each with its clock begun again.
void keepLongestRun(Rows &rows, QStringList &notes)
{
    std::pair<std::size_t, std::size_t> best;
    int runs = 0;
    for (std::size_t first = 0, row = 1; row <= rows.times.size(); ++row) {
        // A step back to the first half of the run is a new start, and a smaller one a slip.
        if (row < rows.times.size()
            && rows.times[row] >= (rows.times[first] + rows.times[row - 1]) / 2)
            continue;
        if (row - first > best.second - best.first)
            best = {first, row};
        first = row;
        ++runs;
    }
    rows.keepIf([&](std::size_t row) { return row >= best.first && row < best.second; });
    if (runs > 1)
        notes << Text::tr("Its clock starts %1 times, and the longest run is used.").arg(runs);
}

/// Times that were rounded so much that they repeat become a straight line through the row numbers.
void straightenRoundedTimes(Series &times, QStringList &notes)
{
    std::vector<DataPoint> points;
    std::size_t repeats = 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (std::isfinite(times[row]))
            points.push_back({double(row), times[row]});
        repeats += row > 0 && times[row] == times[row - 1] ? 1 : 0;
    }
    const auto fitted = fitLine(points);
    const Fit *line = std::get_if<Fit>(&fitted);
    if (10 * repeats < times.size() || !line)
        return;
    // A logger that writes some rows twice is not a clock that is rounded.
    Series misses;
    Series steps;
    for (std::size_t index = 1; index < points.size(); ++index) {
        misses.push_back(
            std::abs(points[index].y - line->other.value - line->factor.value * points[index].x));
        if (points[index].y > points[index - 1].y)
            steps.push_back(points[index].y - points[index - 1].y);
    }
    if (medianOf(misses) > medianOf(steps))
        return;
    for (std::size_t row = 0; row < times.size(); ++row)
        times[row] = line->other.value + line->factor.value * double(row);
    notes << Text::tr("Its times are rounded, so the rows are taken to be evenly spaced.");
}

Rows rowsOf(const NumberTable &table, const Roles &roles, Clock clock, QStringList &notes)
{
    Rows rows;
    std::optional<Role> time;
    for (int place = 0; place < roles.size(); ++place) {
        const Role role = roles[place];
        if (role == Role::Unused)
            continue;
        if (const auto &texts = table.columns[place].texts; texts.size() > table.rowCount() / 5)
            throw InputError(
                Text::tr("Many cells are no numbers, such as %1 at %2.")
                    .arg(quoted(texts.first()), table.placeText(texts.firstKey(), place)));
        if (isTime(role) ? time.has_value() : rows.of.contains(role))
            throw InputError(Text::tr("Two columns are taken for the same thing."));
        (isTime(role) ? rows.times : rows.of[role]) = table.columns[place].values;
        time = isTime(role) ? role : time;
    }
    if (rows.of.isEmpty())
        throw InputError(
            Text::tr("No column is taken for an angle, a position, a rate or an acceleration."));
    if (needsRate(roles) && clock.rate <= 0)
        throw InputError(Text::tr("It has no time in it. How many rows a second were taken?"));
    if (!needsRate(roles) && clock.rate > 0)
        notes << Text::tr("It has its own times, so the rate is not used.");

    for (int row = 0; !time && row < table.rowCount(); ++row)
        rows.times.push_back(row);
    const QMap<Role, double> seconds{
        {Role::Seconds, 1}, {Role::Milliseconds, 1e-3}, {Role::Microseconds, 1e-6}};
    const double unit = needsRate(roles) ? 1 / clock.rate : seconds[time.value_or(Role::Seconds)];
    for (double &each : rows.times)
        each *= unit / clock.slowMotion;

    rows.keepIf([&](std::size_t row) { return std::isfinite(rows.times[row]); });
    keepLongestRun(rows, notes);
    straightenRoundedTimes(rows.times, notes);
    rows.keepWholeAndRising(0);
    for (int place = 0; place < roles.size(); ++place) {
        if (const auto &texts = table.columns[place].texts;
            roles[place] != Role::Unused && !texts.isEmpty())
            notes << Text::tr("Rows that are no numbers are left out, the first at %1.")
                         .arg(table.placeText(texts.firstKey(), place));
    }
    const double first = rows.times.empty() ? 0 : rows.times.front();
    for (double &each : rows.times)
        each -= first;
    return rows;
}

/// From straight down in a picture, where y grows downwards.
Series directionsOf(const Series &x, const Series &y,
                    const std::function<QPointF(std::size_t)> &from)
{
    Series angles(x.size());
    for (std::size_t row = 0; row < x.size(); ++row)
        angles[row] = std::atan2(x[row] - from(row).x(), y[row] - from(row).y());
    unwrap(angles);
    return angles;
}

/// Leaves out the rows that lie far off it, as where a tracker has slipped.
Circle circleThrough(Rows &rows)
{
    Series &x = rows.of[Role::X];
    Series &y = rows.of[Role::Y];
    std::optional<Circle> circle;
    for (int round = 0; round < 5; ++round) {
        circle = fitCircle(x, y);
        if (!circle)
            throw InputError(x.size() < 10 ? unfitText(Unfit::TooShort)
                                           : Text::tr("Its x and y do not lie on a circle. For a "
                                                      "very small swing, use x alone."));
        Series misses(x.size());
        for (std::size_t row = 0; row < x.size(); ++row)
            misses[row] =
                std::abs(std::hypot(x[row] - circle->x, y[row] - circle->y) - circle->radius);
        const double limit =
            std::max(6 * medianOf(misses), 0.06 * std::hypot(deviationOf(x), deviationOf(y)));
        if (std::ranges::max(misses) <= limit)
            break;
        rows.keepIf([&](std::size_t row) { return misses[row] <= limit; });
    }
    return circle.value_or(Circle());
}

/// Gives the pivot and the first link's length.
Circle takePlaces(Rows &rows, Record &record, Measured &measured)
{
    const Circle circle = circleThrough(rows);
    const Series &x = rows.of[Role::X];
    const Series &y = rows.of[Role::Y];
    if (circle.scatter > 0.2 * std::hypot(deviationOf(x), deviationOf(y)))
        throw InputError(Text::tr("The bob does not keep to a circle. The camera may have moved, "
                                  "or this is no pendulum."));
    record.scaleError = std::clamp(circle.radiusError / circle.radius, 0.02, 1.0);
    record.values = {directionsOf(x, y, [&](std::size_t) { return QPointF(circle.x, circle.y); })};
    if (!rows.of.contains(Role::LowerX))
        return circle;

    const Series &lowerX = rows.of[Role::LowerX];
    const Series &lowerY = rows.of[Role::LowerY];
    record.values.push_back(
        directionsOf(lowerX, lowerY, [&](std::size_t row) { return QPointF(x[row], y[row]); }));
    Series lengths;
    for (std::size_t row = 0; row < x.size(); ++row)
        lengths.push_back(std::hypot(lowerX[row] - x[row], lowerY[row] - y[row]));
    measured.lowerShare = medianOf(lengths) / circle.radius;
    return circle;
}

void takeSignal(const Rows &rows, Record &record)
{
    const Role role = rows.of.firstKey();
    const bool isAngle = role == Role::Degrees || role == Role::Radians;
    if (role > Role::Raw
        || rows.of.size() > (isAngle && rows.of.contains(Role::LowerAngle) ? 2 : 1))
        throw InputError(Text::tr(
            "It takes one angle, rate or sensor; two angles; or x and y of one or two bobs."));
    record.signal = role == Role::Raw
                        ? Signal::Raw
                        : (isAngle || role == Role::Acceleration ? Signal::Angle : Signal::Rate);
    for (Series series : rows.of) {
        for (double &value : series) {
            if (role == Role::Degrees || role == Role::DegreesPerSecond)
                value = fromDegrees(value);
            else if (role == Role::Acceleration)
                value = std::asin(std::clamp(value / 9.81, -1.0, 1.0));
        }
        if (isAngle)
            unwrap(series);
        record.values.push_back(series);
    }
}

/// To as many rows as a scene holds. It keeps a dozen to a swing, and cuts the record short if need
/// be.
void thin(Record &record, QStringList &notes)
{
    const int rows = record.size();
    if (rows <= maxMeasuredRows)
        return;
    int stride = (rows + maxMeasuredRows - 1) / maxMeasuredRows;
    const double step = (record.times.back() - record.times.front()) / rows;
    double longestStep = 0.01;
    int first = 0;
    if (const auto found = findSwings(record.times, record.values[0]);
        record.links() == 1 && std::holds_alternative<Swings>(found)) {
        const auto &swings = std::get<Swings>(found);
        longestStep = swings.period / 12;
        first = record.rowAt(record.times[swings.first] - swings.period);
    }
    const bool isCut = stride > std::max(1.0, longestStep / step);
    stride = isCut ? std::max(1, int(longestStep / step)) : stride;
    first = isCut ? first : 0;
    record = record.part(first, first + stride * maxMeasuredRows, stride);
    notes << (isCut ? Text::tr("Its %1 rows are thinned and cut to %2, which cover %3 s.")
                          .arg(rows)
                          .arg(record.size())
                          .arg(qRound(record.times.back() - record.times.front()))
                    : Text::tr("Its %1 rows are thinned to %2.").arg(rows).arg(record.size()));
}

/// Finds which way is down, and keeps only the digits that a file will.
Measured finished(Measured measured, Record record, bool isFromPlaces)
{
    constexpr int fewestRows = 10;
    if (record.size() < fewestRows)
        throw InputError(unfitText(Unfit::TooShort));
    thin(record, measured.notes);
    if (record.links() == 2) {
        const std::optional<DoubleStart> rough = roughDoubleLaw(record);
        if (rough && rough->isRelative) {
            for (int row = 0; row < record.size(); ++row)
                record.values[1][row] += record.values[0][row] - rough->zero;
            measured.notes << Text::tr(
                "The second angle is taken to be measured from the first link.");
        }
        measured.zero.fill(rough ? rough->zero : 0);
    } else if (const auto found = findSwings(record.times, record.values[0]);
               std::holds_alternative<Swings>(found)) {
        if (isFromPlaces && std::get<Swings>(found).drift > 0.3)
            throw InputError(unfitText(Unfit::Drifting));
        measured.zero[0] = std::get<Swings>(found).middle;
    } else {
        measured.zero[0] = medianOf(record.values[0]);
    }

    for (double &time : record.times)
        time = std::round(time * 1e6) / 1e6;
    for (Series &series : record.values) {
        for (double &value : series)
            value = toSignificant(value, 7);
    }
    if (std::ranges::adjacent_find(record.times) != record.times.end() || record.times.back() > 1e6)
        throw InputError(unfitText(Unfit::OutOfRange));
    measured.start = record.times.front();
    measured.record = std::make_shared<const Record>(std::move(record));
    return measured;
}

} // namespace

bool needsRate(const Roles &roles)
{
    return roles.contains(Role::Frames) || std::ranges::none_of(roles, isTime);
}

Measured measuredOf(const NumberTable &table, const Roles &roles, Clock clock)
{
    Measured measured;
    Rows rows = rowsOf(table, roles, clock, measured.notes);
    const QList<Role> used = rows.of.keys();
    const bool arePlaces = used == QList{Role::X, Role::Y}
                           || used == QList{Role::X, Role::Y, Role::LowerX, Role::LowerY};
    Record record;
    if (arePlaces)
        takePlaces(rows, record, measured);
    else
        takeSignal(rows, record);
    record.times = rows.times;
    return finished(measured, record, arePlaces);
}

Measured measuredOf(const Track &track, Film film)
{
    constexpr double mostUnrest = 0.12;
    if (track.unrest > mostUnrest)
        throw InputError(Text::tr("The whole picture moves, so the camera was not still. Stand it "
                                  "on something, and film again."));
    Rows rows{track.times, {}};
    for (std::size_t link = 0; link < track.places.size(); ++link) {
        for (const auto [x, y] : track.places[link]) {
            rows.of[link == 0 ? Role::X : Role::LowerX].push_back(x);
            rows.of[link == 0 ? Role::Y : Role::LowerY].push_back(y);
        }
    }
    rows.keepWholeAndRising(1e-5);
    if (rows.times.size() < std::min<std::size_t>(track.times.size() / 2, 20))
        throw InputError(Text::tr(
            "Nothing that moves could be followed from there. Tap the middle of the bob."));

    Measured measured{.source = QFileInfo(film.path).fileName()};
    Record record;
    const Circle circle = takePlaces(rows, record, measured);
    film.pivot = {circle.x, circle.y};
    film.radius = circle.radius;
    film.lost.clear();
    for (const double time : track.times) {
        if (!std::ranges::binary_search(rows.times, time))
            film.lost << roundedTo(time, 4);
    }
    if (!film.lost.isEmpty())
        measured.notes << Text::tr("The bob was lost in %1 of %2 frames, which are left out.")
                              .arg(film.lost.size())
                              .arg(track.times.size());
    film.lost = film.lost.mid(0, maxMeasuredRows);
    for (const double time : rows.times)
        record.times.push_back(time / film.slowMotion);
    measured.film = film;
    return finished(measured, record, true);
}

QString unfitText(Unfit reason)
{
    switch (reason) {
    case Unfit::TooShort:
        return Text::tr(
            "It has under two whole swings, which is too few to fit. Record ten or more.");
    case Unfit::Driven:
        return Text::tr("The swing grows or is kept up, so something drives it, and its period "
                        "need not be its own. Let it swing freely.");
    case Unfit::Drifting:
        return Text::tr(
            "The middle of the swing wanders, so the camera or the pivot moved. Keep both still.");
    case Unfit::Doubled:
        return Text::tr(
            "Its middle sinks as it dies away, as that of a height or a tension does. Those repeat "
            "twice in a swing. Use an angle, x, or a sensor across the thread.");
    case Unfit::OutOfRange:
        return Text::tr("That would be a pendulum of under 1 cm or over 100 m, or a gravity of "
                        "over 300 m/s². Check the unit of time, and the rate.");
    case Unfit::Irregular:
        break;
    }
    return Text::tr(
        "These readings do not swing as a pendulum does. Check what each column is taken for.");
}

double readSlowMotion(const QString &typed)
{
    return readField(
        {.label = Text::tr("Slow motion"), .unit = Unit::Factor, .valid = {0.01, 1000}}, typed);
}

} // namespace pendula
