#include "app/features/live/Timing.h"

#include "app/features/notebook/NotebookRow.h"
#include "app/features/notebook/Slips.h"
#include "app/features/real/FitInputs.h"
#include "app/features/real/Intake.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/analysis/Theory.h"
#include "core/fit/SingleFit.h"
#include "core/fit/SwingAxes.h"

namespace pendula {
namespace {

[[noreturn]] void refuse(Unfit reason, ReadingSource source)
{
    const bool isFilmed = source == ReadingSource::Camera;
    if (reason == Unfit::TooShort)
        throw InputError(Text::tr("Let it swing. The period comes after a few swings."));
    if (reason == Unfit::Driven)
        throw InputError(Text::tr("The swing grows or is kept up, so its period need not be its "
                                  "own. Let it swing freely."));
    if (reason == Unfit::Drifting)
        throw InputError(unfitText(reason));
    throw InputError(isFilmed ? Text::tr("That does not swing as a pendulum does yet. Let it swing "
                                         "across the picture, and tap the bob again.")
                              : Text::tr("That does not swing as a pendulum does yet. Let go of "
                                         "the phone, and hang it so that it cannot twist."));
}

std::vector<MeasuredSeries> recordsOf(const Take &take, ReadingSource source)
{
    constexpr std::size_t fewestReadings = 20;
    constexpr double gyroscopeError = 0.02; // A phone's is seldom calibrated more finely.
    if (take.readings().size() < fewestReadings)
        refuse(Unfit::TooShort, source);
    std::vector<double> times;
    ThreeRates series;
    for (const auto &[time, values] : take.readings()) {
        times.push_back(time);
        for (std::size_t axis = 0; axis < values.size(); ++axis)
            series[axis].push_back(values[axis]);
    }
    if (source == ReadingSource::Camera)
        return {recordOfPlaces({times, {{Role::Kind::X, series[0]}, {Role::Kind::Y, series[1]}}})};

    auto found = swingAxesOf(times, series);
    if (const Unfit *reason = std::get_if<Unfit>(&found))
        refuse(*reason, source);
    auto &records = std::get<std::vector<MeasuredSeries>>(found);
    for (MeasuredSeries &record : records)
        record.scaleError = gyroscopeError;
    return records;
}

Timing timingOf(const SingleFit &fit, const MeasuredSeries &record)
{
    const double period = 2 * pi / std::sqrt(fit.law.stiffness);
    const double amplitude = (fit.firstAmplitude + fit.lastAmplitude) / 2;
    Timing timing{
        .period = {period, period * std::hypot(fit.stiffnessError, fit.systematicError) / 2},
        .swungPeriod = exactPeriod(1, fit.law.stiffness, amplitude).value_or(period),
        .lastAmplitude = fit.lastAmplitude,
        .from = record.times[fit.swings.first],
        .to = record.times[fit.swings.end - 1],
        .isPoor = fit.isPoor()};
    timing.swings = (timing.to - timing.from) / timing.swungPeriod;
    if (hasUnit(record.signal))
        timing.firstAmplitude = {
            fit.firstAmplitude,
            fit.firstAmplitude
                * std::hypot(record.scaleError, 2 * fit.misfit / std::sqrt(fit.independentRows))};
    if (fit.showsQuality())
        timing.quality = {fit.law.quality(amplitude),
                          fit.law.quality(amplitude) * fit.frictionError};
    return timing;
}

bool isPossible(const Timing &timing, double length)
{
    return FitInputs{.length = length}.allows(gravityOf(1, timing.period.value));
}

} // namespace

Timing timingOf(const Take &take, ReadingSource source, std::optional<double> length,
                const std::function<void()> &stillBusy)
{
    std::vector<Timing> timings;
    std::optional<Unfit> firstRefusal;
    for (const MeasuredSeries &record : recordsOf(take, source)) {
        const auto outcome = fitSingle(record, stillBusy);
        const SingleFit *fit = std::get_if<SingleFit>(&outcome);
        if (!fit)
            firstRefusal = firstRefusal.value_or(std::get<Unfit>(outcome));
        else if (source == ReadingSource::Camera && fit->swings.drift > mostDrift)
            firstRefusal = firstRefusal.value_or(Unfit::Drifting);
        else if (source == ReadingSource::Camera && fit->isPoor()) // It may not be the bob at all.
            firstRefusal = firstRefusal.value_or(Unfit::Irregular);
        else

            timings.push_back(timingOf(*fit, record));
    }
    if (timings.empty())
        refuse(firstRefusal.value_or(Unfit::Irregular), source);
    if (timings.size() == 1)
        return timings.front();

    const QString periods =
        Text::tr("The phone swings in two ways, with periods of %1 s and %2 s.")
            .arg(measuredText(timings[0].swungPeriod, 3), measuredText(timings[1].swungPeriod, 3));
    std::erase_if(timings,
                  [&](const Timing &timing) { return length && !isPossible(timing, *length); });
    if (timings.size() != 1)
        throw InputError(
            periods + u' '
            + (length ? Text::tr("Hang it from two threads, so that it cannot twist.")
                      : Text::tr("Type its length, which tells the swing from the twist.")));
    return timings.front();
}

void checkLength(const Timing &timing, double length)
{
    if (isPossible(timing, length))
        return;
    const QString number = settingText(length);
    QString cause = Text::tr("Check the length, from the pivot to the bob’s middle, and that this "
                             "timing is of that length.");
    for (const auto &[factor, unit] : {std::pair(0.01, "cm"), {0.001, "mm"}}) {
        if (isPossible(timing, length * factor))
            cause =
                Text::tr("Did you mean %1? Then type the unit too.").arg(withUnit(number, unit));
    }
    throw InputError(Text::tr("With %1 m, g would be %2 m/s², so that is no result.")
                         .arg(number, measuredText(gravityOf(length, timing.period.value), 3))
                     + u' ' + cause);
}

QString headlineOf(const Timing &timing)
{
    return "T = " + withUnit(briefUncertainText(timing.period.value, timing.period.error), "s");
}

QStringList detailsOf(const Timing &timing, bool degrees)
{
    const UnitSpelling angle = shownUnit(Unit::Angle, degrees);
    const auto angleText = [&](double value, double error) {
        return withUnit(briefUncertainText(angle.fromSi(value), angle.fromSi(error)), angle.text);
    };
    QStringList sentences;
    if (const std::optional<Estimate> &first = timing.firstAmplitude) {
        sentences
            << Text::tr("The amplitude is %1 at first, and %2 at last.")
                   .arg(angleText(first->value, first->error),
                        angleText(timing.lastAmplitude,
                                  first->error * timing.lastAmplitude / first->value))
            << Text::tr("These swings take %1 s. T is for a small swing, which is %2 % quicker.")
                   .arg(briefUncertainText(timing.swungPeriod, timing.period.error)
                            .section(" ±", 0, 0),
                        measuredText(100 * (1 - timing.period.value / timing.swungPeriod), 2));
    } else {
        sentences << Text::tr(
            "The picture hardly tells how wide the swing is, which makes T less sure.");
    }
    if (const std::optional<Estimate> &quality = timing.quality) {
        const double decay = pi / (timing.period.value * quality->value);
        sentences << Text::tr("The decay constant is %1 per s, and Q is %2.")
                         .arg(briefUncertainText(decay, decay * quality->error / quality->value),
                              briefUncertainText(quality->value, quality->error));
    } else {
        sentences << Text::tr("It has not died away enough to give the damping.");
    }
    return sentences;
}

Trial trialOf(const Timing &timing, ReadingSource source, double length)
{
    constexpr int mostDecimals = 4;
    const int decimals = std::clamp(1 - magnitudeOf(timing.period.error), 0, mostDecimals);
    Trial trial{.method = methodOf(source)};
    trial.type("length1", length);
    trial.type("period", roundedTo(timing.period.value, decimals));
    trial.type("period_error",
               std::max(std::pow(10, -mostDecimals), roundedTo(timing.period.error, decimals)));
    if (timing.firstAmplitude)
        trial.type("amplitude", toSignificant(timing.firstAmplitude->value, 3));
    if (timing.quality)
        trial.type("q", toSignificant(timing.quality->value, 3));
    return trial;
}

} // namespace pendula
