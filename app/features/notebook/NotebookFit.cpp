#include "app/features/notebook/NotebookFit.h"

#include "app/features/notebook/Slips.h"
#include "app/text/Error.h"
#include "app/text/Notation.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

QString refusalText(FitRefusal refusal, FitKind kind, bool ofMeans)
{
    switch (refusal) {
    case FitRefusal::TooFewPoints:
        return ofMeans ? Text::tr("A fit needs at least three different means.")
                       : Text::tr("A fit needs at least three trials.");
    case FitRefusal::OneXOnly:
        return Text::tr("A fit needs trials that differ across the graph.");
    case FitRefusal::NotPositive:
        break;
    }
    return kind == FitKind::PowerLaw ? Text::tr("A power law needs values above zero.")
                                     : Text::tr("An exponential needs values above zero.");
}

QString slopeUnit(const QString &up, const QString &across)
{
    if (across.isEmpty() || up == across)
        return across.isEmpty() ? up : QString();
    const bool compound = across.contains(u'/') || across.contains(u'·');
    return (up.isEmpty() ? "1" : up) + u'/' + (compound ? u'(' + across + u')' : across);
}

QString estimateText(Estimate estimate, const QString &unit)
{
    return withUnit(uncertainText(estimate.value, estimate.error), unit);
}

/// The number in front of a power law or an exponential.
Estimate factorOf(const Fit &line)
{
    const double factor = std::exp(line.other.value);
    return {factor, factor * line.other.error};
}

QString fitWord(const QString &word)
{
    static const QStringList words{"slope", "intercept", "power", "rate", "factor"};
    QString plain = word.toLower() == "gradient" ? "slope" : word.toLower();
    if (!words.contains(plain))
        throw InputError(Text::tr("%1 is not one of %2").arg(quoted(word), words.join(", ")));
    return plain;
}

QString resultName(const QString &result)
{
    return result.contains(u'=') ? result.section(u'=', 0, 0).trimmed() : QString();
}

/// The unit that a result of this name must have. Empty if the name could mean anything.
QString unitOfSymbol(const QString &name)
{
    static const QMap<QString, Unit> units{{"g", Unit::Acceleration},
                                           {"gravity", Unit::Acceleration},
                                           {"l", Unit::Length},
                                           {"length", Unit::Length}};
    static const QRegularExpression subscript(R"([_ (].*)");
    return unitSymbol(units.value(name.toLower().remove(subscript), Unit::None));
}

QString arithmeticOf(const QString &result)
{
    return result.mid(result.indexOf(u'=') + 1);
}

} // namespace

NotebookFit::NotebookFit(const Notebook &notebook, bool degrees)
    : NotebookFit(notebook.layout, plottedRows(notebook), degrees)
{
}

NotebookFit::NotebookFit(const Scene &scene, bool degrees) : NotebookFit(scene.notebook, degrees)
{
    slips = slipsInSheet(scene);
    if (slips.isEmpty())
        return;
    result.clear();
    resultValue.reset();
    working.clear();
}

NotebookFit::NotebookFit(const NotebookLayout &layout, const QList<NotebookRow> &rows, bool degrees)
    : across(layout.x, rows, layout, degrees), up(layout.y, rows, layout, degrees),
      m_kind(layout.fit), m_isLabSheet(layout.isLabSheet())
{
    for (int row = 0; row < rows.size(); ++row) {
        const std::optional<double> x = across.values[row];
        const std::optional<double> y = up.values[row];
        if (x && y) {
            points.push_back({*x, *y, across.errors[row], up.errors[row]});
            isTyped.push_back(across.isTyped[row] || up.isTyped[row]);
        }
    }
    if (m_kind == FitKind::None)
        return;
    // A unit that is missing or unknown, such as "feet per tick", could be anything.
    m_hasUnits = std::ranges::none_of(layout.own, [&](const OwnColumn &own) {
        return (across.uses(own.key) || up.uses(own.key)) && !readUnit(own.unit);
    });

    const auto withBars = std::ranges::count_if(
        points, [](const UncertainPoint &point) { return point.xError + point.yError > 0; });
    m_isWeighted = layout.weighted && withBars == std::ssize(points);
    const auto fitted = lineIn({}, {});
    if (const auto *refusal = std::get_if<FitRefusal>(&fitted)) {
        summary = refusalText(*refusal, m_kind, layout.repeats != Repeats::None);
        return;
    }
    const Fit line = std::get<Fit>(fitted);
    const Estimate other = m_kind == FitKind::Line ? line.other : factorOf(line);
    if (!std::isfinite(line.factor.value + line.factor.error + other.value + other.error)) {
        summary = Text::tr("These values are too large for a fit.");
        return;
    }
    m_line = line;
    summarise();

    if (line.widening > 1)
        remarks << Text::tr("The points scatter more than their error bars allow, so the "
                            "uncertainties are made %1 times as wide.")
                       .arg(measuredText(line.widening, 2));
    else if (m_isWeighted)
        remarks << Text::tr("The fit is weighted, and its uncertainties come from the error bars.");
    else if (layout.weighted && withBars > 0)
        remarks << Text::tr("Some points have no error bar, so all count the same.");
    else if (line.factor.error < 1e-6 * std::abs(line.factor.value))
        remarks << Text::tr(
            "Ideal instruments leave no scatter. Try Real instruments, under Measure.");
    else
        remarks << Text::tr(
            "All points count the same, and their scatter gives the uncertainties.");
    if (layout.extremeLines && m_kind == FitKind::Line)
        addExtremes();
    if (!layout.result.isEmpty())
        addResult(layout.result, line);
}

double NotebookFit::valueAt(double x) const
{
    const Fit line = m_line.value_or(Fit{{NAN, 0}, {NAN, 0}});
    const double straight =
        line.factor.value * (m_kind == FitKind::PowerLaw ? std::log(x) : x) + line.other.value;
    return m_kind == FitKind::Line ? straight : std::exp(straight);
}

std::variant<Fit, FitRefusal> NotebookFit::lineIn(const UnitSpelling &x,
                                                  const UnitSpelling &y) const
{
    const auto straighten = [](double &value, double &error, const UnitSpelling &unit, bool isLog) {
        error = isLog ? error / value : unit.fromSi(error);
        value = isLog ? std::log(unit.fromSi(value)) : unit.fromSi(value);
    };
    const bool logX = m_kind == FitKind::PowerLaw;
    const bool logY = m_kind != FitKind::Line;
    std::vector<UncertainPoint> straight = points;
    std::vector<DataPoint> plain;
    for (UncertainPoint &point : straight) {
        if ((logX && point.x <= 0) || (logY && point.y <= 0))
            return FitRefusal::NotPositive;
        straighten(point.x, point.xError, x, logX);
        straighten(point.y, point.yError, y, logY);
        plain.push_back({point.x, point.y});
    }
    return m_isWeighted ? fitWeightedLine(straight) : fitLine(plain);
}

/// In the units of the axes.
void NotebookFit::summarise()
{
    const auto fitted = lineIn(across.unit, up.unit);
    const Fit *line = std::get_if<Fit>(&fitted);
    if (!line)
        return;
    const QString &x = across.unit.text;
    const QString &y = up.unit.text;
    if (m_kind == FitKind::Line) {
        summary =
            Text::tr("slope %1\nintercept %2")
                .arg(estimateText(line->factor, slopeUnit(y, x)), estimateText(line->other, y));
    } else if (m_kind == FitKind::PowerLaw) {
        summary = Text::tr("power %1\n%2 at %3 = %4")
                      .arg(estimateText(line->factor, {}), estimateText(factorOf(*line), y),
                           across.symbol, withUnit("1", x));
    } else {
        summary = Text::tr("rate %1\n%2 at %3 = 0")
                      .arg(estimateText(line->factor, x.isEmpty() ? x : Text::tr("per %1").arg(x)),
                           estimateText(factorOf(*line), y), across.symbol);
    }
}

void NotebookFit::addExtremes()
{
    const bool hasBars = across.hasErrors() || up.hasErrors();
    extremes = hasBars ? extremeLines(points) : std::nullopt;
    if (!extremes) {
        remarks << (hasBars ? Text::tr("The error bars are too wide for a steepest line.")
                            : Text::tr("The steepest and shallowest lines need error bars."));
        return;
    }
    // On a lab sheet they give the uncertainty, which they cannot if the best line is not between.
    if (const double best = m_line.value_or(Fit()).factor.value;
        m_isLabSheet && (best < extremes->least.slope || best > extremes->greatest.slope)) {
        extremes.reset();
        remarks << Text::tr("The points scatter too widely for a steepest and a shallowest line.");
        working << remarks.last();
        return;
    }
    const auto shown = [&](double slope) { return up.unit.fromSi(slope) / across.unit.fromSi(1); };
    const double half = shown(extremes->greatest.slope - extremes->least.slope) / 2;
    const auto text = [&](const StraightLine &line) {
        return uncertainText(shown(line.slope), half).section(" ±", 0, 0);
    };
    const bool falls = extremes->greatest.slope + extremes->least.slope < 0;
    remarks << Text::tr("Steepest %1, shallowest %2: half their difference is %3.")
                   .arg(text(falls ? extremes->least : extremes->greatest),
                        text(falls ? extremes->greatest : extremes->least),
                        withUnit(measuredText(half, 2), slopeUnit(up.unit.text, across.unit.text)));
    if (!extremes->passThroughAll)
        remarks << Text::tr("No line meets every error bar, so these two use the first and last.");
}

void NotebookFit::addResult(const QString &line, const Fit &fit)
{
    const QStringList words = fitWords(m_kind);
    Formula formula(arithmeticOf(line), false, fitWord);
    if (!std::ranges::all_of(formula.variables(),
                             [&](const QString &word) { return words.contains(word); })) {
        remarks << Text::tr("With this fit, the result can use %1 and %2.").arg(words[0], words[1]);
        return;
    }

    const bool isLine = m_kind == FitKind::Line;
    const Estimate other = isLine ? fit.other : factorOf(fit);
    const QMap<QString, double> values{{words[0], fit.factor.value}, {words[1], other.value}};
    const double bySlope = formula.effectOf(words[0], fit.factor.error, values);
    const double byOther = formula.effectOf(words[1], other.error, values);
    const double both = fit.factor.error * fit.other.error;
    const double correlation = both > 0 ? fit.covariance / both : 0;
    const Estimate value{formula.evaluate(values).value_or(NAN),
                         std::sqrt(std::abs(bySlope * bySlope + byOther * byOther
                                            + 2 * correlation * bySlope * byOther))};
    if (!std::isfinite(value.value + value.error + bySlope + byOther)) {
        remarks << Text::tr("The result has no finite value.");
        return;
    }

    // The unit of a power law's factor has the fitted power in it, and so cannot be named.
    const bool isPower = m_kind == FitKind::PowerLaw;
    const Dimension ofSlope =
        isPower ? Dimension() : quotientOf(isLine ? up.dimension : Dimension(), across.dimension);
    const bool hasUnit = !(isPower && formula.variables().contains(words[1]));
    const Dimension dimension =
        hasUnit ? formulaDimension(formula, {{words[0], ofSlope}, {words[1], up.dimension}})
                : Dimension();
    const QString unit = unitText(dimension);
    const QString name = resultName(line);
    if (const QString meant = unitOfSymbol(name);
        hasUnit && m_hasUnits && !meant.isEmpty() && !readUnitLike(unit, meant)) {
        remarks.prepend(
            Text::tr("With %1 against %2, that formula gives a number in %3, and %4 is in "
                     "%5. Check what is plotted.")
                .arg(up.symbol, across.symbol, unit.isEmpty() ? Text::tr("no unit") : unit, name,
                     meant));
        return;
    }
    const auto by = [&](const StraightLine &extreme) {
        return formula.evaluate({{words[0], extreme.slope}, {words[1], extreme.intercept}})
            .value_or(NAN);
    };
    std::optional<std::pair<double, double>> worst;
    if (extremes && std::isfinite(by(extremes->greatest) + by(extremes->least)))
        worst = {by(extremes->greatest), by(extremes->least)};
    resultValue = value;
    if (m_isLabSheet && isLine)
        resultValue->error = addWorking(line, unit, value, worst);
    else if (worst)
        remarks << Text::tr("By them, the result is uncertain by %1.")
                       .arg(withUnit(measuredText(std::abs(worst->first - worst->second) / 2, 2),
                                     unit));
    result =
        (name.isEmpty() ? Text::tr("result") : name) + " = " + estimateText(*resultValue, unit);
}

double NotebookFit::addWorking(const QString &line, const QString &unit, Estimate best,
                               std::optional<std::pair<double, double>> worst)
{
    const double half = worst ? std::abs(worst->first - worst->second) / 2 : 0;
    const double error = std::max(half, best.error);
    // Each has one digit more than the result, so that the steps can be checked on a calculator.
    const int digits = std::clamp(3 + magnitudeOf(best.value) - magnitudeOf(error), 3, 7);
    const auto number = [digits](double value) { return measuredText(value, digits); };
    const auto step = [&](StraightLine straight, double value) {
        QString arithmetic =
            Formula::withWords(arithmeticOf(line).trimmed(), [&](const QString &word) {
                if (word.toLower() == "pi" || word == u'π')
                    return QStringLiteral("π");
                return number(fitWord(word) == "slope" ? straight.slope : straight.intercept);
            });
        arithmetic.replace("^2", "²").replace(u'/', " / ").replace(u'*', " × ");
        return Text::tr("slope %1, so %2 = %3 = %4")
            .arg(withUnit(number(straight.slope),
                          unitText(quotientOf(up.dimension, across.dimension))),
                 resultName(line).isEmpty() ? Text::tr("result") : resultName(line),
                 arithmetic.simplified(), withUnit(number(value), unit));
    };
    const Fit fit = m_line.value_or(Fit());
    working << (m_isWeighted ? Text::tr("Best line, weighted: %1") : Text::tr("Best line: %1"))
                   .arg(step({fit.factor.value, fit.other.value}, best.value));
    if (worst && extremes) {
        const auto [low, high] = std::minmax(worst->first, worst->second);
        working << Text::tr("Steepest line: %1").arg(step(extremes->greatest, worst->first))
                << Text::tr("Shallowest line: %1").arg(step(extremes->least, worst->second))
                << Text::tr("Uncertainty: (%1 − %2) / 2 = %3")
                       .arg(number(high), number(low), withUnit(measuredText(half, 2), unit));
    }
    if (half < best.error)
        working
            << (worst ? Text::tr(
                    "The best line’s own standard error gives %1. That is larger, so it is used.")
                      : Text::tr("Uncertainty: the best line’s standard error gives %1."))
                   .arg(withUnit(measuredText(best.error, 2), unit));
    return error;
}

QStringList fitWords(FitKind kind)
{
    if (kind == FitKind::PowerLaw || kind == FitKind::Exponential)
        return {kind == FitKind::PowerLaw ? "power" : "rate", "factor"};
    return {"slope", "intercept"};
}

QString storedResult(const QString &typed, bool decimalComma)
{
    Formula::checkLength(typed);
    const QString line = printable(typed);
    if (line.isEmpty())
        return {};
    const Formula checked(arithmeticOf(line), decimalComma, fitWord);
    const QString arithmetic =
        Formula::withDecimalPoints(withPlainCharacters(arithmeticOf(line)), decimalComma).trimmed();
    return resultName(line).isEmpty() ? arithmetic : resultName(line) + " = " + arithmetic;
}

} // namespace pendula
