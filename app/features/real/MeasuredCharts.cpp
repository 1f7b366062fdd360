#include "app/features/real/MeasuredCharts.h"

#include "app/features/real/MeasuredMotion.h"
#include "app/features/real/MeasuredPainter.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

constexpr int lowerModelShade = 0;

/// Two links may loop, and so are drawn within a turn.
double shownValueOf(const Scene &scene, double value)
{
    return scene.real.record->links() == 2 ? wrapAngle(value) : value;
}

ChartMark pointsMark(const QPolygonF &points, int link)
{
    constexpr int mostRings = 700;
    return {points.size() > mostRings ? ChartMark::Style::Specks : ChartMark::Style::Rings,
            points,
            {},
            measuredShade(link)};
}

QString ofLink(const Scene &scene, const QString &name, int link)
{
    return scene.real.record->links() == 1 ? name : name + u' ' + withSubscript("θ", link);
}

QString signalSymbol(Signal signal)
{
    return !hasUnit(signal) ? Text::tr("Reading") : (signal == Signal::Angle ? "θ" : "ω");
}

Chart blankChart(const Scene &scene, const QString &title)
{
    Chart chart{.title = title, .followsTime = true};
    if (scene.real.isEmpty())
        chart.message = Text::tr("Open readings or a video with Measure, under Real pendulum.");
    else if (!mayShowTheory(scene))
        chart.message = withheldText();
    return chart;
}

void frameChart(Chart &chart, const Scene &scene, const QString &symbol, Extent up, double from,
                double to, bool degrees)
{
    Extent across;
    addMarks(chart.marks, across, up);
    chart.x = Axis{"t", shownUnit(Unit::Time, false)}.between(from, to);
    chart.y = Axis::fitting(symbol, signalUnit(scene.real.record->signal, degrees), up,
                            Axis::Shape::Symmetric);
}

} // namespace

Chart comparisonChart(const Scene &scene, double from, double to, bool degrees)
{
    constexpr int linePoints = 1000;
    Chart chart =
        blankChart(scene, scene.real.isSimulated ? Text::tr("Simulated readings and the model")
                                                 : Text::tr("Readings and the model"));
    if (!chart.message.isEmpty())
        return chart;
    const MeasuredSeries &record = *scene.real.record;
    for (int link = 0; link < record.links(); ++link) {
        QPolygonF points;
        for (int row = record.rowAt(scene.real.start + from);
             row < record.rowAt(scene.real.start + to); ++row)
            points << QPointF(
                record.times[row] - scene.real.start,
                shownValueOf(scene, record.values[link][row] - scene.real.zero[link]));
        chart.marks.push_back(pointsMark(points, link));
        chart.key.push_back({ofLink(scene, Text::tr("Readings"), link), measuredShade(link)});

        ChartMark line = link == 0 ? ChartMark{ChartMark::Style::Data}
                                   : ChartMark{ChartMark::Style::Kept, {}, "2", lowerModelShade};
        for (const QPointF point : modelLine(scene, link, from, to, linePoints)) {
            const double value = shownValueOf(scene, point.y());
            if (record.links() == 2 && !line.points.isEmpty()
                && std::abs(value - line.points.last().y()) > pi)
                line.points << QPointF(NAN, NAN);
            line.points << QPointF(point.x(), value);
        }
        chart.marks.push_back(line);
        chart.key.push_back(
            {ofLink(scene, Text::tr("Model"), link), link == 0 ? -1 : lowerModelShade});
    }
    frameChart(chart, scene, signalSymbol(record.signal), {}, from, to, degrees);
    return chart;
}

Chart misfitChart(const Scene &scene, double from, double to, bool degrees)
{
    Chart chart = blankChart(scene, Text::tr("Residuals"));
    if (!chart.message.isEmpty())
        return chart;
    const MeasuredSeries &record = *scene.real.record;
    if (record.links() == 1) {
        from = 0;
        to = record.times.back() - scene.real.start;
    }
    double squares = 0;
    double count = 0;
    for (int link = 0; link < record.links(); ++link) {
        const Compared compared = compare(scene, link, to);
        QPolygonF points;
        for (std::size_t row = 0; row < compared.model.size(); ++row) {
            const double miss = shownValueOf(scene, compared.readings[row] - compared.model[row]);
            if (compared.times[row] >= from && std::isfinite(miss)) {
                points << QPointF(compared.times[row], miss);
                squares += miss * miss;
                ++count;
            }
        }
        chart.marks.push_back(pointsMark(points, link));
    }
    if (count == 0) {
        chart.message = Text::tr("There is nothing to compare here. The model needs as many links "
                                 "as the readings, and no drive.");
        return chart;
    }
    const UnitSpelling unit = signalUnit(record.signal, degrees);
    const double rms = std::sqrt(squares / count);
    chart.summary =
        Text::tr("Typical miss %1").arg(withUnit(measuredText(unit.fromSi(rms), 2), unit.text));
    frameChart(chart, scene, Text::tr("Residual"), {0, 3 * rms}, from, to, degrees);
    return chart;
}

} // namespace pendula
