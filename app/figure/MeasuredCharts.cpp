#include "app/figure/MeasuredCharts.h"

#include "app/figure/DataCharts.h"
#include "app/figure/MeasuredPainter.h"
#include "app/scene/MeasuredMotion.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

constexpr int lowerModelShade = 0;

/// Two links may loop, and so are drawn within a turn.
double shownValueOf(const Scene &scene, double value)
{
    return scene.measured.record->links() == 2 ? wrapAngle(value) : value;
}

Mark pointsMark(const QPolygonF &points, int link)
{
    constexpr int mostRings = 700;
    return {points.size() > mostRings ? Mark::Style::Specks : Mark::Style::Rings,
            points,
            {},
            measuredShade(link)};
}

QString ofLink(const Scene &scene, const QString &name, int link)
{
    return scene.measured.record->links() == 1 ? name : name + u' ' + withSubscript("θ", link);
}

QString signalSymbol(Signal signal)
{
    return !hasUnit(signal) ? Text::tr("Reading") : (signal == Signal::Angle ? "θ" : "ω");
}

Chart blankChart(const Scene &scene, const QString &title)
{
    Chart chart{.title = title, .followsTime = true};
    if (scene.measured.isEmpty())
        chart.message = Text::tr("Open readings or a video in Measure, under Real.");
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
    chart.y = Axis::fitting(symbol, signalUnit(scene.measured.record->signal, degrees), up,
                            Axis::Shape::Symmetric);
}

} // namespace

Chart comparisonChart(const Scene &scene, double from, double to, bool degrees)
{
    constexpr int linePoints = 1000;
    Chart chart =
        blankChart(scene, scene.measured.isSimulated ? Text::tr("Simulated readings and the model")
                                                     : Text::tr("Readings and the model"));
    if (!chart.message.isEmpty())
        return chart;
    const Record &record = *scene.measured.record;
    for (int link = 0; link < record.links(); ++link) {
        QPolygonF points;
        for (int row = record.rowAt(scene.measured.start + from);
             row < record.rowAt(scene.measured.start + to); ++row)
            points << QPointF(
                record.times[row] - scene.measured.start,
                shownValueOf(scene, record.values[link][row] - scene.measured.zero[link]));
        chart.marks.push_back(pointsMark(points, link));
        chart.key.push_back({ofLink(scene, Text::tr("Readings"), link), measuredShade(link)});

        Mark line =
            link == 0 ? Mark{Mark::Style::Data} : Mark{Mark::Style::Kept, {}, "2", lowerModelShade};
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
    Chart chart = blankChart(scene, Text::tr("Residuals: readings less model"));
    if (!chart.message.isEmpty())
        return chart;
    const Record &record = *scene.measured.record;
    if (record.links() == 1) {
        from = 0;
        to = record.times.back() - scene.measured.start;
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
