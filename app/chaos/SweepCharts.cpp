#include "app/chaos/SweepCharts.h"

#include "app/chaos/ChaosText.h"
#include "app/figure/DataCharts.h"
#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "core/analysis/Theory.h"

#include <set>

namespace pendula {
namespace {

using Status = SweepPoint::Status;

constexpr int repeatingShade = 0;
constexpr int wanderingShade = 3;

Axis upAxisOf(const SweepPlan &plan, bool degrees)
{
    const UnitSpelling angle = shownUnit(Unit::Angle, degrees);
    switch (plan.shows) {
    case SweepShows::Amplitude:
        return {Text::tr("Amplitude"), angle};
    case SweepShows::Lag:
        return {Text::tr("Phase lag"), angle};
    case SweepShows::Strobe:
        return {Text::tr("Strobed angle"), angle};
    case SweepShows::Lyapunov:
        return {"λ", {"1/s"}};
    default:
        return {Text::tr("Period"), shownUnit(Unit::Time, false)};
    }
}

UnitSpelling unitAcross(const SweepPlan &plan, bool degrees)
{
    return shownUnit(plan.row->unit, degrees && plan.row->followsAngleUnit);
}

/// To a little past the values, which need not hold zero.
template <typename Coordinate>
Axis around(const Axis &axis, const std::vector<Mark> &marks, Coordinate coordinate,
            double leastSpan)
{
    double low = qInf();
    double high = -qInf();
    for (const Mark &mark : marks) {
        for (const QPointF point : mark.points) {
            low = std::min(low, std::invoke(coordinate, point));
            high = std::max(high, std::invoke(coordinate, point));
        }
    }
    const double margin = std::max(0.05 * (high - low), (leastSpan - high + low) / 2);
    return low <= high ? axis.between(low - margin, high + margin) : axis.between(-1, 1);
}

/// Through the points that have settled. It breaks at any other, and where a lag comes round.
QPolygonF lineOf(const SweepResult &sweep)
{
    QPolygonF line;
    for (const SweepResult::Point &point : sweep.points) {
        const double height = point.status == Status::Ok ? heightOf(sweep, point) : NAN;
        if (sweep.plan.shows == SweepShows::Lag && !line.isEmpty()
            && std::abs(height - line.last().y()) > pi)
            line << QPointF(point.at, NAN);
        line << QPointF(point.at, height);
    }
    return line;
}

/// NaN where small swings have no such value.
double smallSwingValue(const Chain &chain, SweepShows shows)
{
    if (chain.drag + chain.dryFriction > 0)
        return NAN;
    if (shows == SweepShows::Period && chain.links == 1 && !chain.drive.isOn()) {
        const double decay =
            (chain.damping + chain.jointDamping[0]) / Dynamics(chain).inertia(0) / 2;
        return 2 * pi / std::sqrt(chain.gravity / effectiveLength(chain) - decay * decay);
    }
    const bool isOfResponse = shows == SweepShows::Amplitude || shows == SweepShows::Lag;
    const std::optional<Response> response = isOfResponse ? steadyResponse(chain) : std::nullopt;
    if (!response)
        return NAN;
    return shows == SweepShows::Lag ? response->lag : response->amplitude;
}

std::optional<Mark> theoryOf(const SweepResult &sweep)
{
    Mark curve{Mark::Style::Theory, {}, Text::tr("small-swing theory")};
    for (const SweepResult::Point &point : sweep.points)
        curve.points << QPointF(
            point.at, smallSwingValue(sweep.plan.setupAt(point.at).chain, sweep.plan.shows));
    const bool exists =
        std::ranges::any_of(curve.points, [](QPointF point) { return std::isfinite(point.y()); });
    return exists ? std::optional(curve) : std::nullopt;
}

void addStrobes(Chart &chart, const SweepResult &sweep)
{
    Mark repeating{.style = Mark::Style::Specks, .shade = repeatingShade};
    Mark wandering{.style = Mark::Style::Specks, .shade = wanderingShade};
    for (const SweepResult::Point &point : sweep.points) {
        const auto count = std::ssize(point.strobes);
        for (auto index = point.repeat > 0 ? std::max<qsizetype>(0, count - point.repeat) : 0;
             index < count; ++index)
            (point.repeat > 0 ? repeating : wandering).points
                << QPointF(point.at, point.strobes[index].angle);
    }
    chart.marks = {wandering, repeating};
    chart.key = {{Text::tr("Repeats"), repeatingShade},
                 {Text::tr("Does not repeat"), wanderingShade}};
    chart.y = around(chart.y, chart.marks, &QPointF::y, 1e-3);
}

void addCurves(Chart &chart, const SweepResult &sweep, const std::vector<SweepResult> &kept,
               bool degrees)
{
    std::vector<Setup> setups{sweep.plan.setupAt(0)};
    for (const SweepResult &earlier : kept)
        setups.push_back(earlier.plan.setupAt(0));
    const QStringList labels = differencesAmong(setups, Scene(), degrees);
    for (int index = 0; index < std::ssize(kept); ++index) {
        const QString label = labels[index + 1].isEmpty() ? Text::tr("Kept") : labels[index + 1];
        chart.marks.push_back({Mark::Style::Kept, lineOf(kept[index]), label, index});
        chart.key.push_back({label, index});
    }
    if (!labels.first().isEmpty())
        chart.key.push_back({labels.first(), -1});

    Mark unsettled{Mark::Style::Crosses};
    for (const SweepResult::Point &point : sweep.points) {
        if (point.status == Status::Unsettled)
            unsettled.points << QPointF(point.at, heightOf(sweep, point));
    }
    chart.marks.push_back({Mark::Style::Data, lineOf(sweep)});
    chart.marks.push_back(unsettled);

    Extent across;
    Extent up;
    addMarks(chart.marks, across, up);
    // A rod that goes over the top has no amplitude, and must not flatten the rest.
    if (sweep.plan.shows == SweepShows::Amplitude)
        up.max = std::min(up.max, pi);
    chart.y = Axis::fitting(chart.y.symbol, chart.y.unit, up, Axis::Shape::Plain);
}

/// The top of the parabola through the highest point and its neighbours, if all have settled.
std::optional<QPointF> peakOf(const SweepResult &sweep)
{
    const auto &points = sweep.points;
    const auto top = std::ranges::max_element(points, {}, &SweepPoint::value);
    const auto isOk = [](const SweepPoint &point) { return point.status == Status::Ok; };
    if (top == points.begin() || top + 1 == points.end() || !std::all_of(top - 1, top + 2, isOk))
        return std::nullopt;
    const double before = (top->value - top[-1].value) / (top->at - top[-1].at);
    const double after = (top[1].value - top->value) / (top[1].at - top->at);
    const double bend = (after - before) / (top[1].at - top[-1].at);
    const double slope = before + bend * (top->at - top[-1].at);
    const double rise = -slope * slope / (4 * bend);
    // Beside a jump, as on a large swing's overhang, no parabola fits.
    const bool isSmooth = std::min(top[-1].value, top[1].value) > 0.9 * top->value && bend < 0;
    return isSmooth ? QPointF(top->at - slope / (2 * bend), top->value + rise)
                    : QPointF(top->at, top->value);
}

} // namespace

Chart sweepChart(const SweepResult &sweep, const std::vector<SweepResult> &kept, bool withTheory,
                 bool degrees)
{
    const SweepPlan &plan = sweep.plan;
    const Parameter &row = *plan.row;
    Chart chart{.x = Axis{row.symbol, unitAcross(plan, degrees)}.between(plan.from, plan.to),
                .y = upAxisOf(plan, degrees),
                .summary = sweepRemarks(sweep),
                .unusedKeys = {"integrator", row.key}};
    chart.title = Text::tr("%1 against %2")
                      .arg(plan.shows == SweepShows::Lyapunov ? Text::tr("Lyapunov exponent")
                                                              : chart.y.symbol,
                           row.label.toLower());
    if (plan.shows == SweepShows::Strobe) {
        addStrobes(chart, sweep);
        return chart;
    }
    addCurves(chart, sweep, kept, degrees);
    if (!withTheory || plan.shows == SweepShows::Lyapunov)
        return chart;
    if (const std::optional<Mark> theory = theoryOf(sweep))
        chart.marks.push_back(*theory);
    else
        chart.summary =
            sentences({chart.summary, Text::tr("Small-swing theory has no curve for this.")});
    return chart;
}

const SweepResult::Point &nearestPoint(const SweepResult &sweep, double value)
{
    return *std::ranges::min_element(sweep.points, {},
                                     [&](const auto &point) { return std::abs(point.at - value); });
}

double heightOf(const SweepResult &sweep, const SweepPoint &point)
{
    if (!point.strobes.empty())
        return point.strobes.back().angle;
    return sweep.plan.shows == SweepShows::Lag ? point.lag : point.value;
}

QString sweepAnswer(const SweepResult &sweep, double value, bool degrees)
{
    const SweepPlan &plan = sweep.plan;
    const auto inUnit = [](const UnitSpelling &unit, double si, int digits) {
        return withUnit(measuredText(unit.fromSi(si), digits), unit.text);
    };
    const UnitSpelling across = unitAcross(plan, degrees);
    const UnitSpelling up = upAxisOf(plan, degrees).unit;
    if (plan.shows == SweepShows::Amplitude && plan.row->key == "drive_frequency") {
        if (const std::optional<QPointF> peak = peakOf(sweep))
            return Text::tr("Peak %1 at %2")
                .arg(inUnit(up, peak->y(), 3), inUnit(across, peak->x(), 3));
    }

    const SweepResult::Point &point = nearestPoint(sweep, value);
    QString result = inUnit(up, heightOf(sweep, point), plan.shows == SweepShows::Period ? 4 : 3);
    if (point.status == Status::Failed)
        result = Text::tr("Too stiff");
    else if (plan.shows == SweepShows::Strobe)
        result = point.repeat > 0 ? Text::tr("Period %1").arg(point.repeat) : Text::tr("No repeat");
    else if (point.status == Status::Unsettled)
        result = Text::tr("Not settled");
    else if (std::isnan(heightOf(sweep, point)))
        result = plan.shows == SweepShows::Lag ? Text::tr("No lag") : Text::tr("No period");
    else if (plan.shows == SweepShows::Lyapunov)
        result = Text::tr("λ = %1 per s").arg(fixedText(point.value, 2));
    return Text::tr("%1 at %2")
        .arg(result, withUnit(settingText(across.fromSi(point.at)), across.text));
}

QString sweepRemarks(const SweepResult &sweep)
{
    const auto count = [&](Status status) {
        return std::ranges::count(sweep.points, status, &SweepPoint::status);
    };
    QStringList parts{failuresText(count(Status::Failed))};
    if (count(Status::Unsettled) > 0 && sweep.plan.shows != SweepShows::Strobe)
        parts << (sweep.plan.setup.chain.losesEnergy() || !sweep.plan.setup.chain.drive.isOn()
                      ? Text::tr("Not settled, and marked: %1 of the points.")
                      : Text::tr("Not settled, and marked: %1 of the points. Without friction the "
                                 "start never dies away."))
                     .arg(count(Status::Unsettled));
    if (count(Status::NoPeriod) > 0)
        parts << Text::tr("No steady period: %1 of the points.").arg(count(Status::NoPeriod));
    return sentences(parts);
}

Chart attractorChart(const std::vector<StrobePoint> &strobes, int links, bool degrees)
{
    // A motion that repeats has a few places, each of which needs a dot that can be seen.
    constexpr std::size_t mostDots = 64;
    std::set<std::pair<qint64, qint64>> places;
    Mark specks{.style = Mark::Style::Specks, .shade = repeatingShade};
    Mark dots{Mark::Style::Dots};
    for (const auto [angle, rate] : strobes) {
        specks.points << QPointF(angle, rate);
        if (places.size() <= mostDots
            && places.emplace(qRound64(200 * angle), qRound64(200 * rate)).second)
            dots.points << QPointF(angle, rate);
    }
    Chart chart{.title = Text::tr("Strobed section"),
                .marks = {places.size() <= mostDots ? dots : specks},
                .summary = Text::tr(
                    "A dot marks the last rod once in each cycle of the drive. A few dots are a "
                    "motion that repeats, and folded streaks are a strange attractor.")};
    chart.x = Axis::fitting(withSubscript("θ", links - 1), shownUnit(Unit::Angle, degrees),
                            {.max = pi}, Axis::Shape::Direction);
    chart.y = around({withSubscript("ω", links - 1), shownUnit(Unit::Rate, false)}, chart.marks,
                     &QPointF::y, 2);
    return chart;
}

} // namespace pendula
