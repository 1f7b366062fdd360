#include "app/features/real/Intake.h"

#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"
#include "core/fit/Circle.h"
#include "core/fit/DoubleLaw.h"
#include "core/fit/Swings.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Series = Rows::Series;
using Kind = Role::Kind;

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
    Series &x = rows.of[Kind::X];
    Series &y = rows.of[Kind::Y];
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
Circle takePlaces(Rows &rows, MeasuredSeries &record, RealPendulumData &measured)
{
    const Circle circle = circleThrough(rows);
    const Series &x = rows.of[Kind::X];
    const Series &y = rows.of[Kind::Y];
    if (circle.scatter > 0.2 * std::hypot(deviationOf(x), deviationOf(y)))
        throw InputError(Text::tr("The bob does not keep to a circle. The camera may have moved, "
                                  "or this is no pendulum."));
    record.scaleError = std::clamp(circle.radiusError / circle.radius, 0.02, 1.0);
    record.values = {directionsOf(x, y, [&](std::size_t) { return QPointF(circle.x, circle.y); })};
    if (!rows.of.contains(Kind::LowerX))
        return circle;

    const Series &lowerX = rows.of[Kind::LowerX];
    const Series &lowerY = rows.of[Kind::LowerY];
    record.values.push_back(
        directionsOf(lowerX, lowerY, [&](std::size_t row) { return QPointF(x[row], y[row]); }));
    Series lengths;
    for (std::size_t row = 0; row < x.size(); ++row)
        lengths.push_back(std::hypot(lowerX[row] - x[row], lowerY[row] - y[row]));
    measured.lowerShare = medianOf(lengths) / circle.radius;
    return circle;
}

/// A small or noisy swing does not tell where its pivot is.
bool showsItsCircle(Rows rows)
{
    try {
        const Circle circle = circleThrough(rows);
        return circle.radiusError < 0.3 * circle.radius
               && circle.scatter < 0.15
                                       * std::hypot(deviationOf(rows.of[Kind::X]),
                                                    deviationOf(rows.of[Kind::Y]));
    } catch (const InputError &) {
        return false;
    }
}

/// The places along the direction in which they spread most, however the camera was turned.
Series alongTheSwing(const Series &x, const Series &y)
{
    const QPointF mean(meanOf(x), meanOf(y));
    double both = 0;
    double excess = 0;
    for (std::size_t row = 0; row < x.size(); ++row) {
        const QPointF place = QPointF(x[row], y[row]) - mean;
        both += 2 * place.x() * place.y();
        excess += place.x() * place.x() - place.y() * place.y();
    }
    const double tilt = std::atan2(both, excess) / 2;
    Series along(x.size());
    for (std::size_t row = 0; row < x.size(); ++row)
        along[row] = x[row] * std::cos(tilt) + y[row] * std::sin(tilt);
    return along;
}

void takeOneBob(Rows &rows, MeasuredSeries &record, RealPendulumData &measured)
{
    if (showsItsCircle(rows)) {
        takePlaces(rows, record, measured);
        return;
    }
    record.signal = Signal::Raw;
    record.values = {alongTheSwing(rows.of[Kind::X], rows.of[Kind::Y])};
    measured.notes << Text::tr("Its x and y do not tell where the pivot is, so only the motion "
                               "from side to side is used.");
}

/// To as many rows as a scene holds. It keeps a dozen to a swing, and cuts the record short if need
/// be.
void thin(MeasuredSeries &record, QStringList &notes)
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
RealPendulumData finished(RealPendulumData measured, MeasuredSeries record, bool isFromPlaces)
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
        if (isFromPlaces && std::get<Swings>(found).drift > mostDrift)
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
    measured.record = std::make_shared<const MeasuredSeries>(std::move(record));
    return measured;
}

} // namespace

RealPendulumData measuredOf(const Survey &survey, const Roles &roles, Clock clock)
{
    RealPendulumData measured{.notes = slowMotionNotes(clock.slowMotion),
                              .slowMotion = clock.slowMotion};
    Rows rows = rowsOf(survey, roles, clock, measured.notes);
    const QList<Kind> used = rows.of.keys();
    const bool isOneBob = used == QList{Kind::X, Kind::Y};
    const bool areTwoBobs = used == QList{Kind::X, Kind::Y, Kind::LowerX, Kind::LowerY};
    MeasuredSeries record{.doubt = 2 * rows.clockError};
    if (areTwoBobs) {
        takePlaces(rows, record, measured);
    } else if (isOneBob) {
        takeOneBob(rows, record, measured);
    } else if ((used.size() == 1 && used.first() < Kind::X)
               || (used == QList{Kind::Angle, Kind::LowerAngle}
                   && !roles[placeOf(roles, Kind::Angle)].unit.isEmpty())) {
        record.values = {rows.of.begin(), rows.of.end()};
        record = withRole(std::move(record), roles[placeOf(roles, used.first())]);
    } else {
        throw InputError(Text::tr("It takes one angle, rate or sensor; two angles in a known unit; "
                                  "or x and y of one or two bobs."));
    }
    record.times = rows.times;
    return finished(measured, record, isOneBob || areTwoBobs);
}

MeasuredSeries recordOfPlaces(Rows rows)
{
    MeasuredSeries record;
    RealPendulumData measured;
    takeOneBob(rows, record, measured);
    record.times = rows.times;
    return record;
}

MeasuredSeries withRole(MeasuredSeries record, const Role &role)
{
    if (role.unit.isEmpty()) {
        static const QMap<Kind, Signal> signalsOf{{Kind::Angle, Signal::AngleCounts},
                                                  {Kind::Rate, Signal::RateCounts},
                                                  {Kind::Height, Signal::Height}};
        record.signal = signalsOf.value(role.kind, Signal::Raw);
        return record;
    }
    record.signal = role.kind == Kind::Rate ? Signal::Rate : Signal::Angle;
    const UnitSpelling unit = findUnit(role.unit).second;
    for (Series &series : record.values) {
        for (double &value : series) {
            value = unit.toSi(value);
            if (role.kind == Kind::Acceleration)
                value = std::asin(std::clamp(value / 9.81, -1.0, 1.0));
        }
        if (role.kind == Kind::Angle)
            unwrap(series);
    }
    return record;
}

RealPendulumData measuredOf(const Track &track, Film film)
{
    if (track.unrest > mostUnrest)
        throw InputError(Text::tr("The whole picture moves, so the camera was not still. Stand it "
                                  "on something, and film again."));
    Rows rows{track.times, {}};
    for (std::size_t link = 0; link < track.places.size(); ++link) {
        for (const auto [x, y] : track.places[link]) {
            rows.of[link == 0 ? Kind::X : Kind::LowerX].push_back(x);
            rows.of[link == 0 ? Kind::Y : Kind::LowerY].push_back(y);
        }
    }
    rows.keepWholeAndRising(1e-5);
    if (rows.times.size() < std::min<std::size_t>(track.times.size() / 2, 20))
        throw InputError(Text::tr(
            "Nothing that moves could be followed from there. Tap the middle of the bob."));

    RealPendulumData measured{.source = QFileInfo(film.path).fileName()};
    MeasuredSeries record;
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
    measured.notes << slowMotionNotes(film.slowMotion);
    film.lost = film.lost.mid(0, maxMeasuredRows);
    for (const double time : rows.times)
        record.times.push_back(time / film.slowMotion);
    measured.film = film;
    return finished(measured, record, true);
}

QStringList slowMotionNotes(double factor)
{
    if (factor == 1)
        return {};
    return {Text::tr("It is taken to play %1 times slower than life.").arg(settingText(factor))};
}

QString unfitText(Unfit reason)
{
    switch (reason) {
    case Unfit::TooShort:
        return Text::tr(
            "It has under two whole swings, which is too few to fit. Record ten or more.");
    case Unfit::Driven:
        return Text::tr("The swing grows or is kept up, so something drives it or pushes it again, "
                        "and its period need not be its own. Keep only one free swing.");
    case Unfit::Drifting:
        return Text::tr(
            "The middle of the swing wanders, so the camera or the pivot moved. Keep both still.");
    case Unfit::Doubled:
        return Text::tr(
            "Its middle sinks as it dies away, as that of a height or a tension does. Those repeat "
            "twice in a swing. If it is one, take its column for that.");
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
