#include "app/model/notebook/Trials.h"

#include "app/features/classwork/Groups.h"
#include "app/features/notebook/TrialField.h"
#include "app/features/real/Comparison.h"
#include "app/features/stage/Apparatus.h"
#include "app/features/stage/Readings.h"
#include "app/features/stage/RealInstruments.h"
#include "app/scene/Hiding.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Error.h"
#include "app/text/Json.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Decay.h"
#include "core/analysis/PeriodGate.h"

#include <QRegularExpression>

namespace pendula {
namespace {
void addSettings(Trial &trial, const Scene &scene, bool afterLiveEdits)
{
    for (const Parameter &row : parameters()) {
        if (!isRecorded(row) || row.link >= scene.physics.a.chain.links || !shownSetting(scene, row)
            || (row.isOfStart() && afterLiveEdits))
            continue;
        // A plain pendulum's trial is spared the drive, the friction and the like.
        if (row.isIdleIn(scene) && !scene.physics.overrides.contains(row.key)
            && !scene.notebook.layout.columns.contains(row.key))
            continue;
        if (row.section == Section::Lengths && row.isIdleIn(scene))
            continue; // A wave has its own.
        // A word such as Rigid is no reading.
        if (const double value = row.field.get(scene); std::isfinite(value))
            trial.values[row.key] = value;
        if (const double ofB = row.field.get({{scene.physics.setups().back()}});
            scene.physics.hasB() && row.overridable && std::isfinite(ofB))
            trial.values["b_" + row.key] = ofB;
    }
    trial.values["step"] = scene.physics.run().method().stepSize();
    if (scene.physics.hasB())
        trial.values["b_step"] = scene.physics.run(pendulumB).method().stepSize();

    const Chain &chain = scene.physics.a.chain;
    const bool isWanted =
        isAboutItsPivot(scene) || scene.notebook.layout.columns.contains("centre_distance");
    if (isWanted && chain.links == 1 && mayShowTheory(scene))
        trial.values["centre_distance"] = withoutRoundOff(chain.centreDistance());
}

void addQuantities(Trial &trial, const Scene &scene, const Simulation &present)
{
    for (const TrialField &row : trialFields()) {
        if (row.quantity.isEmpty())
            continue;
        const Quantity &source = quantity(row.quantity).onChainOf(scene.physics.a.chain.links);
        if (const auto value = shownValue(scene, source, {present.sample(), present, pendulumA}))
            trial.values[row.key] = source.wraps() ? wrapAngle(*value) : *value;
    }
}

void addStopwatch(Trial &trial, const Scene &scene, const Recording &recording,
                  const Instruments &instruments)
{
    const double watch = roundedTo(instruments.stopwatch(), stopwatchDecimals);
    const bool isRecorded =
        instruments.isStopwatchRead()
        && std::ranges::any_of(scene.notebook.trials, [&](const Trial &earlier) {
               return earlier.values.value("stopwatch") == watch;
           });
    if (!scene.presentation.tools.stopwatch || watch <= 0 || isRecorded)
        return;
    trial.values["stopwatch"] = watch;

    const int swings = swingsIn(watch, scene, recording);
    if (swings == 0 || instruments.isStopwatchRunning() || !mayShowPeriod(scene))
        return;
    if (scene.presentation.tools.timesByHand() || scene.notebook.layout.columns.contains("swings"))
        trial.values["swings"] = swings;
    if (scene.presentation.tools.timesByHand())
        trial.values["period"] =
            roundedTo(watch / swings, stopwatchDecimals + 1 + magnitudeOf(swings / 2.0));
}

void addInstruments(Trial &trial, const Scene &scene, const Recording &recording,
                    const Instruments &instruments, bool degrees)
{
    const Tools &tools = scene.presentation.tools;
    for (int pendulum = 0; pendulum < maxPendulums && tools.gate && mayShowPeriod(scene);
         ++pendulum) {
        if (!scene.shows(pendulum))
            continue;
        if (const Period period = measurePeriod(recording, pendulum); period.exists())
            trial.values[pendulum == pendulumA ? "period" : "b_period"] =
                gateReading(scene, pendulum, period.seconds).value;
    }

    if (tools.decay && scene.shows(pendulumA)) {
        const Decay decay = measureDecay(recording, pendulumA);
        const Run &run = recording.present.run(pendulumA);
        const bool bounces = onlyBounces(run.chain(), run.state());
        if (decay.amplitude && (!bounces || mayShow(scene, Unit::Length)))
            trial.values[bounces ? "bounce_amplitude" : "amplitude"] = *decay.amplitude;
        if (decay.kind == Decay::Kind::Steady) {
            trial.values["decay_constant"] = decay.constant;
            trial.values["q"] = decay.quality;
        }
    }

    addStopwatch(trial, scene, recording, instruments);
    if (tools.ruler && mayShow(scene, Unit::Length))
        trial.values["ruler"] = rulerReading(scene, instruments.ruler(scene).length()).value;
    if (tools.protractor) {
        const double arm = instruments.arm();
        trial.values["protractor"] =
            degrees ? fromDegrees(roundedTo(toDegrees(arm), 1)) : roundedTo(arm, 3);
    }
}

/// Its columns are what such a pendulum's period depends on.
NotebookLayout firstLayoutFor(const Scene &scene)
{
    const Chain &chain = scene.physics.a.chain;
    QStringList settings;
    if (chain.hasSpring())
        settings = {"mass1", "stiffness", "stretch"};
    else if (chain.isCoupled())
        settings = {"coupling", "theta1", "b_theta1"};
    else if (chain.links == 1 && isAboutItsPivot(scene))
        settings = {mayShowTheory(scene) ? "centre_distance" : "pivot_at", "length1"};
    settings.removeIf([&](const QString &key) {
        const auto row = std::ranges::find(parameters(), key, &Parameter::key);
        return row != parameters().end() && !shownSetting(scene, *row);
    });
    if (settings.isEmpty())
        return {};
    return {.columns = settings + QStringList{"period"}, .x = settings.first()};
}

QStringList methodOf(const Scene &scene)
{
    static const QRegularExpression isOfMethod(
        "^(gate|stopwatch|ruler|real_instruments|integrator)");
    return settingsOf(scene).filter(isOfMethod);
}

} // namespace

Trial takeTrial(const Scene &scene, const Playback &playback, const Instruments &instruments,
                bool degrees)
{
    const Recording &recording = playback.recording();
    Trial trial{.method = methodOf(scene)};
    addSettings(trial, scene, playback.followsLiveEdits());
    addQuantities(trial, scene, recording.present);
    addInstruments(trial, scene, recording, instruments, degrees);
    if (scene.physics.hasB() && recording.history.startTime() == 0) {
        if (const auto split = splitTime(recording, 0, recording.present.time()))
            trial.values["split"] = *split;
    }
    return trial;
}

void recordTrial(Document &document, Instruments &instruments, const Trial &trial)
{
    Scene edited = document.scene();
    if (edited.notebook.trials.isEmpty() && edited.classwork.lesson.isEmpty())
        edited.presentation.plotNotebook();
    if (edited.notebook == Notebook())
        edited.notebook.layout = firstLayoutFor(edited);
    edited.notebook.trials << trial;
    document.edit(EditKind::Look, edited);
    instruments.markStopwatchRead();
}

QString keepTiming(Document &document, const Playback &playback, Instruments &instruments)
{
    Scene edited = document.scene();
    within(Text::tr("Keep"), [&] {
        checkGroup(edited);
        edited.notebook.checkRoomFor(1);
    });
    const int wanted = edited.notebook.layout.timedSwings;
    if (instruments.isStopwatchRunning())
        instruments.startOrStopStopwatch();
    const double watch = roundedTo(instruments.stopwatch(), stopwatchDecimals);
    const int swings = swingsIn(watch, edited, playback.recording());
    if (swings == 0)
        throw InputError(Text::tr(
            "Start the stopwatch, count %n whole swings, and then press Keep.", nullptr, wanted));
    if (swings != wanted && !mayShowPeriod(edited)) // The count would give the period away.
        throw InputError(
            Text::tr("That was not %n whole swings. Time them again.", nullptr, wanted));
    if (swings != wanted) {
        throw InputError(
            (2 * swings == wanted
                 ? Text::tr("That was %1 whole swings, and not %2. One whole swing is there and "
                            "back. Time them again.")
                 : Text::tr("The count of swings was %1, and the sheet wants %2. Time them again."))
                .arg(swings)
                .arg(wanted));
    }

    Trial fresh{.method = methodOf(edited)};
    addSettings(fresh, edited, playback.followsLiveEdits());
    const auto isOpenRow = [&](const Trial &row) {
        const auto agrees = [&](const QString &key) {
            return !fresh.values.contains(key) || fresh.values[key] == row.values[key];
        };
        const auto isFree = [&](const char *key) { return !row.values.contains(key); };
        return row.method && !row.values.contains("period")
               && std::ranges::any_of(timingKeys, isFree)
               && std::ranges::all_of(row.values.keys(), agrees);
    };
    QList<Trial> &trials = edited.notebook.trials;
    auto row = std::ranges::find_if(trials, isOpenRow);
    if (row == trials.end())
        row = trials.insert(trials.cend(), fresh);
    const auto place = std::ranges::find_if(
                           timingKeys, [&](const char *key) { return !row->values.contains(key); })
                       - timingKeys.begin();
    row->values[timingKeys[place]] = watch;
    const QString news = Text::tr("Kept %1 as %2 in row %3.")
                             .arg(stopwatchText(watch), withSubscript("t", int(place)))
                             .arg(row - trials.begin() + 1);
    edited.notebook.layout.showTimings();
    document.edit(EditKind::Look, edited);
    instruments.resetStopwatch();
    return news;
}

QString recordFit(Document &document)
{
    checkGroup(document.scene());
    Scene edited = document.scene();
    if (isFitOutdated(edited))
        throw InputError(Text::tr("gravity has been changed since the fit, so fit again"));
    noteFindings(edited.notebook, edited.real);
    const QList<Trial> &trials = edited.notebook.trials;
    const qsizetype number =
        std::ranges::find(trials, trials.last().values, &Trial::values) - trials.begin() + 1;
    if (number < trials.size())
        return Text::tr("This fit is trial %1 already.").arg(number);
    if (number > 1)
        edited.presentation.plotNotebook();
    document.edit(EditKind::Look, edited);
    return edited.real.findings.value_or(Findings()).foundGravity
               ? Text::tr("Recorded trial %1.").arg(number)
               : Text::tr(
                     "Recorded trial %1. Its length was worked out from g, so it cannot test g.")
                     .arg(number);
}

} // namespace pendula
