#include "app/figure/DataCharts.h"

#include "app/scene/Hiding.h"
#include "app/scene/NotebookColumn.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Fit.h"
#include "core/analysis/Rest.h"
#include "core/analysis/Spectrum.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

constexpr int curvePoints = 240;

Axis::Shape shapeOf(bool log)
{
    return log ? Axis::Shape::Log : Axis::Shape::Plain;
}

QString refusalText(FitRefusal refusal)
{
    switch (refusal) {
    case FitRefusal::TooFewPoints:
        return Text::tr("A fit needs at least three trials.");
    case FitRefusal::OneXOnly:
        return Text::tr("A fit needs trials that differ across the graph.");
    case FitRefusal::NotPositive:
        break;
    }
    return Text::tr("A power law needs values above zero.");
}

QString slopeUnit(const QString &up, const QString &across)
{
    if (across.isEmpty() || up == across)
        return across.isEmpty() ? up : QString();
    const bool compound = across.contains(u'/') || across.contains(u'·');
    return (up.isEmpty() ? "1" : up) + u'/' + (compound ? u'(' + across + u')' : across);
}

/// The fit is made in the units shown, which are those in which its result is stated.
void addFit(Chart &chart, FitKind kind, const QPolygonF &points)
{
    std::vector<DataPoint> data;
    for (const QPointF point : points)
        data.push_back({chart.x.unit.fromSi(point.x()), chart.y.unit.fromSi(point.y())});
    const auto result = kind == FitKind::Line ? fitLine(data) : fitPowerLaw(data);
    if (const auto *refusal = std::get_if<FitRefusal>(&result)) {
        chart.summary = refusalText(*refusal);
        return;
    }

    const auto [factor, other] = std::get<Fit>(result);
    if (!std::isfinite(factor.value + factor.error + other.value + other.error)) {
        chart.summary = Text::tr("These values are too large for a fit.");
        return;
    }
    const QString factorText = uncertainText(factor.value, factor.error);
    const QString otherText = uncertainText(other.value, other.error);
    if (kind == FitKind::Line) {
        chart.summary =
            Text::tr("slope %1\nintercept %2")
                .arg(withUnit(factorText, slopeUnit(chart.y.unit.text, chart.x.unit.text)),
                     withUnit(otherText, chart.y.unit.text));
    } else {
        chart.summary = Text::tr("power %1\n%2 at %3 = %4")
                            .arg(otherText, withUnit(factorText, chart.y.unit.text), chart.x.symbol,
                                 withUnit("1", chart.x.unit.text));
    }

    Mark curve{Mark::Style::Fit};
    for (int index = 0; index <= curvePoints; ++index) {
        const double across =
            chart.x.valueAt(std::lerp(chart.x.min, chart.x.max, double(index) / curvePoints));
        const double x = chart.x.unit.fromSi(across);
        const double y = kind == FitKind::Line ? factor.value * x + other.value
                                               : factor.value * std::pow(x, other.value);
        curve.points << QPointF(across, chart.y.log && y < 0 ? NAN : chart.y.unit.toSi(y));
    }
    chart.marks.insert(chart.marks.begin(), curve);
}

/// The last trial, or before the first one the scene's settings.
Trial modelTrial(const Scene &scene)
{
    if (!scene.notebook.trials.isEmpty())
        return scene.notebook.trials.last();
    Trial trial;
    for (const Parameter &row : parameters()) {
        if (isRecorded(row) && !row.isIdleExtraIn(scene))
            trial.values[row.key] = row.field.get(scene);
    }
    return trial;
}

/// What the columns would show for trials like the model, if each had the exact period and one
/// setting ran through a range: the setting that the column across depends on.
std::optional<Mark> exactPeriodCurve(const Scene &scene, bool degrees)
{
    const NotebookLayout &layout = scene.notebook.layout;
    const Trial model = modelTrial(scene);
    if (!mayShowTheory(scene) || model.values.value("links") != 1
        || model.values.contains("drive_frequency"))
        return std::nullopt;

    for (const QString key : {"theta1", "length1", "gravity", "mass1", "rod_mass1", "inertia1"}) {
        double largest = std::abs(model.values.value(key));
        for (const Trial &trial : scene.notebook.trials)
            largest = std::max(largest, std::abs(trial.values.value(key)));
        QList<Trial> trials;
        for (int index = 1; index <= curvePoints; ++index) {
            Trial trial = model;
            trial.values[key] =
                (key == "theta1" ? fromDegrees(179.5) : 1.5 * largest) * index / curvePoints;
            const Chain &own = scene.a.chain;
            const Chain chain{.links = 1,
                              .length = {trial.values.value("length1", own.length[0])},
                              .mass = {trial.values.value("mass1", own.mass[0])},
                              .rodMass = {trial.values.value("rod_mass1")},
                              .inertia = {trial.values.value("inertia1")}};
            const auto period =
                exactPeriod(effectiveLength(chain), trial.values.value("gravity", own.gravity),
                            trial.values.value("theta1", pi));
            if (period) {
                trial.values["period"] = *period;
                trials << trial;
            }
        }
        const NotebookColumn across(layout.x, trials, degrees);
        const NotebookColumn up(layout.y, trials, degrees);
        if (trials.isEmpty() || !across.uses(key) || !up.uses("period"))
            continue;
        Mark curve{Mark::Style::Theory, {}, Text::tr("exact")};
        for (int index = 0; index < trials.size(); ++index)
            curve.points << QPointF(across.values[index].value_or(NAN),
                                    up.values[index].value_or(NAN));
        return curve;
    }
    return std::nullopt;
}

} // namespace

Chart spectrumChart(const Recording &recording, const GraphSettings &settings, int pendulum,
                    bool degrees)
{
    const Quantity &signal = quantities()[settings.y];
    Chart chart{.title = Text::tr("Spectrum of %1").arg(signal.symbol)};

    std::vector<double> values;
    const double now = recording.present.time();
    const double from = std::max(recording.trailStart(spectrumSeconds),
                                 recording.present.run(pendulum).baseline().time);
    recording.history.visit(History::indexAt(from) + 1, History::indexAt(now),
                            [&](const Sample &sample, const Simulation &conditions) {
                                const double value = signal.value({sample, conditions, pendulum});
                                values.push_back(signal.wraps() ? wrapAngle(value) : value);
                            });
    // At rest, a quantity of one pendulum may quiver by round-off, which is no variation either.
    const Run &run = recording.present.run(pendulum);
    const bool hasMoved =
        signal.ofPair || signal.unit == Unit::Time || !isAtRest(run.chain(), run.baseline().state);
    const Spectrum spectrum = spectrumOf(std::move(values), History::timeOf(1));
    if (spectrum.isConstant || !hasMoved) {
        chart.message = Text::tr("This does not vary, so it has no spectrum.");
        return chart;
    }
    if (spectrum.peaks.empty()) {
        chart.message = Text::tr("A spectrum needs at least three whole swings of this quantity.");
        return chart;
    }

    const double highest =
        std::ranges::max(spectrum.peaks, {}, &Spectrum::Peak::frequency).frequency;
    chart.x = Axis::fitting(Text::tr("Frequency"), shownUnit(Unit::Frequency, false),
                            {0, (settings.logY ? 4 : 1.6) * highest, spectrum.spacing},
                            shapeOf(settings.logX));
    Mark line{Mark::Style::Data};
    Extent up;
    for (std::size_t bin = 0; bin < spectrum.amplitudes.size()
                              && double(bin) * spectrum.spacing <= chart.x.valueAt(chart.x.max);
         ++bin) {
        line.points << QPointF(double(bin) * spectrum.spacing, spectrum.amplitudes[bin]);
        up.add(1.15 * spectrum.amplitudes[bin]); // With room for a label above.
    }
    up.smallest = up.max * 1e-5;
    chart.y =
        Axis::fitting(Text::tr("Amplitude"), signal.shown(degrees), up, shapeOf(settings.logY));
    chart.marks.push_back(line);
    for (const Spectrum::Peak &peak : spectrum.peaks)
        chart.marks.push_back({Mark::Style::Dots, QList{QPointF(peak.frequency, peak.amplitude)},
                               withUnit(measuredText(peak.frequency, 3), "Hz")});
    return chart;
}

Chart notebookChart(const Scene &scene, const GraphSettings &settings, bool degrees)
{
    const Notebook &notebook = scene.notebook;
    const auto columnOf = [&](const QString &name) {
        const NotebookColumn column(name, notebook.trials, degrees);
        return scene.isSimple() ? column.inWords() : column;
    };
    const NotebookColumn across = columnOf(notebook.layout.x);
    const NotebookColumn up = columnOf(notebook.layout.y);
    Chart chart{.title = (scene.isSimple() ? Text::tr("%1 against %2")
                                           : Text::tr("Notebook: %1 against %2"))
                             .arg(up.symbol, across.symbol)};

    Mark dots{Mark::Style::Dots};
    for (int trial = 0; trial < notebook.trials.size(); ++trial) {
        if (across.values[trial] && up.values[trial])
            dots.points << QPointF(*across.values[trial], *up.values[trial]);
    }
    const auto theory = settings.theory ? exactPeriodCurve(scene, degrees) : std::nullopt;
    if (dots.points.isEmpty() && !theory) {
        chart.message = notebook.trials.isEmpty() ? Text::tr("Record a trial, and it appears here.")
                                                  : Text::tr("No trial has both of these values.");
        return chart;
    }

    Extent x;
    Extent y;
    addMarks({dots.points.isEmpty() ? *theory : dots}, x, y);
    if (std::max({x.max, -x.min, y.max, -y.min}) > Axis::largestValue) {
        chart.message = Text::tr("These values are too large to plot.");
        return chart;
    }
    chart.marks.push_back(dots);
    chart.x = Axis::fitting(across.symbol, across.unit, x, shapeOf(settings.logX));
    chart.y = Axis::fitting(up.symbol, up.unit, y, shapeOf(settings.logY));
    if (notebook.layout.fit != FitKind::None)
        addFit(chart, notebook.layout.fit, dots.points);
    if (theory)
        chart.marks.insert(chart.marks.begin(), *theory);
    return chart;
}

void addMarks(const std::vector<Mark> &marks, Extent &across, Extent &up)
{
    for (const Mark &mark : marks) {
        for (const QPointF point : mark.points) {
            across.add(point.x());
            up.add(point.y());
        }
    }
}

} // namespace pendula
