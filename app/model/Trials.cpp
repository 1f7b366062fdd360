#include "app/model/Trials.h"

#include "app/scene/NotebookColumn.h"
#include "core/Kinematics.h"
#include "core/analysis/Crossings.h"
#include "core/analysis/PeriodGate.h"

namespace pendula {

namespace {

void addSettings(Trial &trial, const Scene &scene, bool afterLiveEdits)
{
    for (const Parameter &row : parameters()) {
        const bool isStart = row.section == Section::Angles || row.section == Section::Rates;
        if (!isRecorded(row) || row.link >= scene.a.chain.links || scene.assignment.hides(row.key)
            || (isStart && afterLiveEdits))
            continue;
        trial.values[row.key] = row.field.get(scene);
        if (scene.hasB() && row.overridable)
            trial.values["b_" + row.key] = row.field.get({.a = scene.setups().back()});
    }
    // Zero stands for the integrator's own step.
    trial.values["step"] = scene.a.method.stepSize();
    if (scene.hasB())
        trial.values["b_step"] = scene.setups().back().method.stepSize();
}

} // namespace

Trial takeTrial(const Workspace &workspace)
{
    const Scene &scene = workspace.document.scene();
    const Recording &recording = workspace.playback.recording();
    const Run &run = recording.present.run(pendulumA);
    const State state = run.state();
    Trial trial{{{"t", run.time()},
                 {"angle", wrapAngle(state.angle[0])},
                 {"energy_error", run.energyError(state)}}};
    addSettings(trial, scene, workspace.playback.followsLiveEdits());

    for (int pendulum = 0; pendulum < recording.present.pendulums(); ++pendulum) {
        if (const Period period = measurePeriod(recording, pendulum); period.exists())
            trial.values[pendulum == pendulumA ? "period" : "b_period"] = period.seconds;
    }
    if (scene.hasB() && recording.history.startTime() == 0) {
        if (const auto split = splitTime(recording, 0, run.time()))
            trial.values["split"] = *split;
    }
    if (!scene.conceals(Unit::Speed))
        trial.values["speed"] = tipMotion(run.chain(), state).speed();
    if (!scene.conceals(Unit::Energy))
        trial.values["energy"] = run.dynamics().energy(state);

    const Instruments &instruments = workspace.instruments;
    if (scene.tools.stopwatch && instruments.stopwatch() > 0)
        trial.values["stopwatch"] = instruments.stopwatch();
    if (scene.tools.ruler && !scene.conceals(Unit::Length))
        trial.values["ruler"] = instruments.ruler(scene).length();
    if (scene.tools.protractor)
        trial.values["protractor"] = instruments.arm();
    return trial;
}

} // namespace pendula
