#include "app/cli/Command.h"
#include "app/cli/ProgressBar.h"
#include "app/features/chaos/ChaosText.h"
#include "app/features/export/Export.h"
#include "app/files/Files.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/text/Error.h"
#include "app/text/Text.h"
#include "core/analysis/Crossings.h"
#include "core/analysis/Theory.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pendula {
namespace {

constexpr double usualDuration = 60; // s
constexpr std::chrono::milliseconds progressInterval(50);

void writeJson(const QCommandLineParser &parser, const QJsonObject &result)
{
    writeOutput(parser, [&](QIODevice &device) {
        writeAll(device, QJsonDocument(result).toJson(QJsonDocument::Compact) + '\n');
    });
}

void measureThePeriod(const QCommandLineParser &parser, const SceneFile &file)
{
    const double duration = readDuration(parser, file, usualDuration);
    Recording recording(Simulation(file.scene.physics.setupsOfA()), 2);
    PeriodGate gate(pendulumA);
    ProgressBar bar;
    runTo(recording, duration, [&](double from, double to) {
        gate.watch(recording, from, to);
        bar.show(to / duration);
    });

    const Period period = gate.read(recording.present);
    if (!period.exists())
        tell(periodText(period));
    const QString toAndFro = period.kind == Period::Kind::Bounce ? "bounce" : "swing";
    const QString kind = period.kind == Period::Kind::Rotation ? "rotation" : toAndFro;
    writeJson(parser, {{"period_s", period.exists() ? period.seconds : QJsonValue()},
                       {"kind", period.exists() ? kind : QJsonValue()}});
}

void measureTheDecay(const QCommandLineParser &parser, const SceneFile &file)
{
    const double duration = readDuration(parser, file, usualDuration);
    Recording recording(Simulation(file.scene.physics.setupsOfA()), 2);
    DecayMeter meter(pendulumA);
    ProgressBar bar;
    runTo(recording, duration, [&](double from, double to) {
        meter.watch(recording, from, to);
        bar.show(to / duration);
    });

    const Decay decay = meter.read(recording.present.run(pendulumA));
    const bool isSteady = decay.kind == Decay::Kind::Steady;
    if (!isSteady)
        tell(decayText(decay));
    const bool hasConstant = isSteady || decay.kind == Decay::Kind::Lossless;
    writeJson(parser, {{"decay_per_s", hasConstant ? decay.constant : QJsonValue()},
                       {"q", isSteady ? decay.quality : QJsonValue()}});
}

void listModes(const QCommandLineParser &parser, const SceneFile &file)
{
    if (!mayShowTheory(file.scene))
        throw InputError(Text::tr("The modes would give the assignment's hidden value away"));
    const Dynamics dynamics = file.scene.physics.run().dynamics();
    QJsonArray modes;
    for (const NormalMode &mode : normalModes(dynamics)) {
        QJsonArray shape;
        for (int place = 0; place < dynamics.coordinates(); ++place)
            shape << mode.shape[place];
        modes << QJsonObject{
            {"omega_rad_s", mode.rate}, {"period_s", mode.period()}, {"shape", shape}};
    }
    if (modes.isEmpty())
        tell(noModesText(dynamics.chain()));
    writeJson(parser, {{"modes", modes}});
}

void listWave(const QCommandLineParser &parser, const SceneFile &file)
{
    const Setup first = file.scene.physics.setups().front();
    if (!first.wave.isOn())
        throw InputError(
            Text::tr("There is no wave: add --set wave_count=15, or use --preset wave"));
    if (!mayShowTheory(file.scene))
        throw InputError(Text::tr("The lengths would give the assignment's hidden value away"));
    QJsonArray members;
    for (int member = 0; member < first.wave.count; ++member)
        members << QJsonObject{{"length_m", first.lengthOf(member)},
                               {"period_s", first.wave.periodOf(member)},
                               {"swings", first.wave.swings + member}};
    writeJson(parser, {{"pendulums", members}});
}

void measureTheSplit(const QCommandLineParser &parser, const SceneFile &file)
{
    if (!file.scene.physics.hasB())
        throw InputError(
            Text::tr("A split needs pendulum B: add --set perturbation=1e-6, or any b.KEY"));
    const double duration = readDuration(parser, file, usualDuration);
    Recording recording(Simulation(file.scene.physics.setups()), 2);
    ProgressBar bar;
    std::optional<double> split;
    while (!split && recording.present.time() < duration) {
        runTo(recording, std::min(duration, recording.present.time() + 0.25),
              [&](double from, double to) {
                  split = splitTime(recording, from, to);
                  bar.show(to / duration);
              });
    }
    if (!split)
        tell(Text::tr("A and B stay within 0.5 rad of each other for %1 s.").arg(duration));
    writeJson(parser, {{"split_s", split ? *split : QJsonValue()}});
}

void measureTheExponent(const QCommandLineParser &parser, const SceneFile &file)
{
    checkServed(ChaosTool::Lyapunov, file);
    const double duration = readDuration(parser, file, LyapunovMeter::usualDuration);
    if (duration < LyapunovMeter::shortestDuration)
        throw InputError(Text::tr("--duration: an exponent needs at least %1 s")
                             .arg(LyapunovMeter::shortestDuration));
    LyapunovMeter meter(file.scene.physics.a, duration);
    for (ProgressBar bar; !meter.isFinished(); bar.show(meter.share()))
        meter.advance(stopAfter(progressInterval));
    if (meter.hasFailed())
        throw Error(lyapunovText(meter));
    const auto [kind, reading, chaosEnd, hadSigns] = meter.verdict();
    QJsonObject result{{"exponent_per_s", reading.exponent}, {"error_per_s", reading.error}};
    if (chaosEnd)
        result.insert("chaos_end_s", *chaosEnd);
    if (chaosEnd || kind == LyapunovVerdict::Kind::Undecided || (hadSigns && !reading.isChaotic()))
        tell(lyapunovText(meter));
    writeJson(parser, result);
}

void measureTheHorizon(const QCommandLineParser &parser, const SceneFile &file)
{
    checkServed(ChaosTool::Lyapunov, file); // The horizon rests on the same equations.
    const double duration = readDuration(parser, file, usualDuration);
    TrustHorizon horizon{Run(file.scene.physics.a)};
    for (ProgressBar bar; !horizon.isFinal() && horizon.trust().time < duration;
         bar.show(std::min(1.0, horizon.trust().time / duration)))
        horizon.advanceTo(duration, stopAfter(progressInterval));

    if (horizon.hasFailed())
        throw Error(Text::tr("The motion is too stiff to measure."));
    const Trust trust = horizon.trust().time < duration ? horizon.trust() : Trust{.time = duration};
    if (trust.verdict == Trust::Verdict::RunStopped)
        throw Error(trustText(trust));
    const bool found = trust.verdict == Trust::Verdict::Ends;
    if (!found)
        tell(trustText(trust));
    writeJson(parser, {{"horizon_s", found ? trust.time : QJsonValue()}});
}

} // namespace

std::vector<Command> measureCommands()
{
    return {
        {.name = "measure period",
         .summary = Text::tr("Time the swing, rotation or bounce of the first link."),
         .options = {durationOption(usualDuration), outputOption()},
         .examples = {"measure period --set links=1 --set length1=1 --set theta1=90deg"},
         .run = measureThePeriod,
         .usesMethod = true},
        {.name = "measure decay",
         .summary = Text::tr("Find the decay constant and Q from the first rod's peaks."),
         .options = {durationOption(usualDuration), outputOption()},
         .examples =
             {"measure decay --set links=1 --set length1=1 --set theta1=5deg --set damping=0.5"},
         .run = measureTheDecay,
         .usesMethod = true},
        {.name = "measure modes",
         .summary = Text::tr("List the normal modes, slowest first."),
         .options = {outputOption()},
         .examples = {"measure modes --preset triple"},
         .run = listModes},
        {.name = "measure wave",
         .summary = Text::tr("List the lengths of a pendulum wave, longest first."),
         .options = {outputOption()},
         .examples = {"measure wave --preset wave --set gravity=9.81"},
         .run = listWave},
        {.name = "measure split",
         .summary = Text::tr("Find when an angle of A and of B first differ by 0.5 rad."),
         .options = {durationOption(usualDuration), outputOption()},
         .examples = {"measure split --preset butterfly"},
         .run = measureTheSplit,
         .usesMethod = true},
        {.name = "measure lyapunov",
         .summary = Text::tr("Measure the largest Lyapunov exponent, with its error."),
         .options = {durationOption(LyapunovMeter::usualDuration), outputOption()},
         .examples = {"measure lyapunov --preset triple",
                      "measure lyapunov --set theta1=10deg --set theta2=10deg --duration 500"},
         .run = measureTheExponent},
        {.name = "measure horizon",
         .summary = Text::tr("Find when the method is first 0.1 rad from the true motion."),
         .options = {durationOption(usualDuration), outputOption()},
         .examples = {"measure horizon --set integrator=rk4 --set guard=off"},
         .run = measureTheHorizon,
         .usesMethod = true}};
}

} // namespace pendula
