#include "app/model/Trials.h"

#include "app/figure/Readings.h"
#include "app/measured/Comparison.h"
#include "app/scene/Error.h"
#include "app/scene/Hiding.h"
#include "app/scene/KeyValue.h"
#include "app/scene/NumberText.h"
#include "app/scene/RealInstruments.h"
#include "app/scene/Recordable.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Decay.h"
#include "core/analysis/PeriodGate.h"

#include <QRegularExpression>

namespace pendula {

namespace {

void addSettings(Trial &trial, const Scene &scene, bool afterLiveEdits)
{
    for (const Parameter &row : parameters()) {
        const bool isStart = row.section == Section::Angles || row.section == Section::Rates;
        if (!isRecorded(row) || row.link >= scene.a.chain.links || !shownSetting(scene, row)
            || (isStart && afterLiveEdits))
            continue;
        // A notebook that has no use for the later settings stays one of the first format.
        if (row.isIdleExtraIn(scene) && !scene.overrides.contains(row.key)
            && !scene.notebook.layout.columns.contains(row.key))
            continue;
        trial.values[row.key] = row.field.get(scene);
        if (scene.hasB() && row.overridable)
            trial.values["b_" + row.key] = row.field.get({.a = scene.setups().back()});
    }
    // Zero stands for the integrator's own step.
    const auto stepOf = [](const Setup &setup) {
        return setup.method.suitedTo(setup.chain.drive).stepSize();
    };
    trial.values["step"] = stepOf(scene.a);
    if (scene.hasB())
        trial.values["b_step"] = stepOf(scene.setups().back());
}

void addQuantities(Trial &trial, const Scene &scene, const Simulation &present)
{
    for (const Recordable &row : recordables()) {
        if (row.quantity.isEmpty())
            continue;
        const Quantity &source = quantity(row.quantity).onChainOf(scene.a.chain.links);
        if (const auto value = shownValue(scene, source, {present.sample(), present, pendulumA}))
            trial.values[row.key] = source.wraps() ? wrapAngle(*value) : *value;
    }
}

void addStopwatch(Trial &trial, const Workspace &workspace)
{
    const Scene &scene = workspace.document.scene();
    const Instruments &instruments = workspace.instruments;
    const double watch = roundedTo(instruments.stopwatch(), stopwatchDecimals);
    const bool isRecorded =
        instruments.isStopwatchRead()
        && std::ranges::any_of(scene.notebook.trials, [&](const Trial &earlier) {
               return earlier.values.value("stopwatch") == watch;
           });
    if (!scene.tools.stopwatch || watch <= 0 || isRecorded)
        return;
    trial.values["stopwatch"] = watch;

    const int swings = swingsIn(watch, scene, workspace.playback.recording());
    if (swings == 0 || instruments.isStopwatchRunning())
        return;
    if (scene.tools.timesByHand() || scene.notebook.layout.columns.contains("swings"))
        trial.values["swings"] = swings;
    if (scene.tools.timesByHand())
        trial.values["period"] =
            roundedTo(watch / swings, stopwatchDecimals + 1 + magnitudeOf(swings / 2.0));
}

void addInstruments(Trial &trial, const Workspace &workspace)
{
    const Scene &scene = workspace.document.scene();
    const Instruments &instruments = workspace.instruments;
    for (int pendulum = 0; pendulum < maxPendulums && scene.tools.gate; ++pendulum) {
        if (!scene.shows(pendulum))
            continue;
        if (const Period period = measurePeriod(workspace.playback.recording(), pendulum);
            period.exists())
            trial.values[pendulum == pendulumA ? "period" : "b_period"] =
                gateReading(scene, pendulum, period.seconds).value;
    }

    if (scene.tools.decay && scene.shows(pendulumA)) {
        const Decay decay = measureDecay(workspace.playback.recording(), pendulumA);
        if (decay.amplitude)
            trial.values["amplitude"] = *decay.amplitude;
        if (decay.kind == Decay::Kind::Steady) {
            trial.values["decay_constant"] = decay.constant;
            trial.values["q"] = decay.quality;
        }
    }

    addStopwatch(trial, workspace);
    if (scene.tools.ruler && mayShow(scene, Unit::Length))
        trial.values["ruler"] = rulerReading(scene, instruments.ruler(scene).length()).value;
    if (scene.tools.protractor) {
        const double arm = instruments.arm();
        trial.values["protractor"] = workspace.preferences.degrees()
                                         ? fromDegrees(roundedTo(toDegrees(arm), 1))
                                         : roundedTo(arm, 3);
    }
}

QStringList methodOf(const Scene &scene)
{
    static const QRegularExpression isOfMethod(
        "^(gate|stopwatch|ruler|real_instruments|integrator)");
    return settingsOf(scene).filter(isOfMethod);
}

} // namespace

Trial takeTrial(const Workspace &workspace)
{
    const Scene &scene = workspace.document.scene();
    const Recording &recording = workspace.playback.recording();
    Trial trial{.method = methodOf(scene)};
    addSettings(trial, scene, workspace.playback.followsLiveEdits());
    addQuantities(trial, scene, recording.present);
    addInstruments(trial, workspace);
    if (scene.hasB() && recording.history.startTime() == 0) {
        if (const auto split = splitTime(recording, 0, recording.present.time()))
            trial.values["split"] = *split;
    }
    return trial;
}

Trial recordTrial(Workspace &workspace)
{
    Trial trial = takeTrial(workspace);
    Scene edited = workspace.document.scene();
    if (edited.notebook.trials.isEmpty() && edited.lesson.isEmpty())
        edited.plotNotebook();
    edited.notebook.trials << trial;
    workspace.document.edit(EditKind::Look, edited);
    workspace.instruments.markStopwatchRead();
    return trial;
}

QString recordFit(Workspace &workspace)
{
    workspace.checkGroup();
    Scene edited = workspace.document.scene();
    if (isFitOutdated(edited))
        throw InputError(Text::tr("gravity has been changed since the fit, so fit again"));
    noteFindings(edited.notebook, edited.measured);
    const QList<Trial> &trials = edited.notebook.trials;
    const qsizetype number =
        std::ranges::find(trials, trials.last().values, &Trial::values) - trials.begin() + 1;
    if (number < trials.size())
        return Text::tr("This fit is trial %1 already.").arg(number);
    if (number > 1)
        edited.plotNotebook();
    workspace.document.edit(EditKind::Look, edited);
    return edited.measured.findings.value_or(Findings()).foundGravity
               ? Text::tr("Recorded trial %1.").arg(number)
               : Text::tr(
                     "Recorded trial %1. Its length was worked out from g, so it cannot test g.")
                     .arg(number);
}

} // namespace pendula
