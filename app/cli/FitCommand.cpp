#include "app/cli/Command.h"
#include "app/cli/ProgressBar.h"
#include "app/io/Files.h"
#include "app/io/Json.h"
#include "app/measured/Comparison.h"
#include "app/measured/Following.h"
#include "app/measured/Intake.h"
#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/MeasuredMotion.h"
#include "app/scene/Text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace pendula {
namespace {

double readOption(const QCommandLineParser &parser, const QString &option, Unit unit,
                  Parameter::Range valid, double usual)
{
    return parser.isSet(option)
               ? readPart(option, parser.value(option), {.unit = unit, .valid = valid})
               : usual;
}

Known knownOf(const QCommandLineParser &parser)
{
    Scene scene;
    QStringList keys;
    for (const QString &setting : parser.values("set")) {
        assign(scene, setting);
        keys << findParameter(setting.section(u'=', 0, 0)).key;
    }
    keys.removeDuplicates();
    if (!keys.isEmpty() && keys != QStringList("gravity") && keys != QStringList("length1"))
        throw InputError(Text::tr("--set: give gravity or length1, and the fit finds the other"));
    return {scene.a.chain.gravity,
            keys.contains("length1") ? std::optional(scene.a.chain.length[0]) : std::nullopt,
            readOption(parser, "length-error", Unit::Length, {0, 100}, Known().lengthError)};
}

Measured readVideo(const QCommandLineParser &parser, const QString &path, double slowMotion,
                   QJsonObject &readAs)
{
    const QStringList bobs = parser.values("bob");
    const VideoFacts facts = checkedVideo(path, [] {});
    if (bobs.isEmpty() || bobs.size() > maxMeasuredLinks)
        throw InputError(Text::tr("a video needs --bob X,Y, once for each of one or two links"));
    Film film{
        .path = QFileInfo(path).absoluteFilePath(), .size = facts.size, .slowMotion = slowMotion};
    for (const QString &bob : bobs) {
        const auto pixel = [&](int part, int side) {
            return readPart("bob", bob.section(u',', part, part == 0 ? 0 : -1),
                            {.valid = {0, double(side)}});
        };
        film.taps.push_back({0, static_cast<int>(film.taps.size()), pixel(0, facts.size.width()),
                             pixel(1, facts.size.height())});
    }
    ProgressBar bar;
    const Track track = followBobs(film, facts.seconds, [&](double share) { bar.show(share); });
    Measured measured = measuredOf(track, film);
    readAs = {{"frames", int(track.times.size())},
              {"lost_frames", measured.film.value_or(film).lost.size()}};
    return measured;
}

Measured readTable(const QCommandLineParser &parser, const QString &path, double slowMotion,
                   QJsonObject &readAs)
{
    const NumberTable table = readNumberTableAt(path);
    Roles roles;
    if (parser.isSet("columns"))
        within("--columns",
               [&] { roles = namedRoles(table, parser.values("columns").join(u',')); });
    else
        roles = guessRoles(table);
    const Clock clock{readOption(parser, "rate", Unit::Frequency, {0.1, 1e6}, 0), slowMotion};
    if (needsRate(roles) && clock.rate == 0 && looksLikeMotion(table))
        throw InputError(Text::tr("it has no time in it. Give its rows a second with --rate"));
    if (needsRate(roles) && clock.rate == 0)
        throw InputError(Text::tr("it has no time in it. If it is one pendulum’s motion, give "
                                  "--rate. A table of periods belongs in the notebook"));
    for (int place = 0; place < roles.size(); ++place) {
        if (roles[place] != Role::Unused)
            readAs.insert(roleName(roles[place]),
                          QJsonObject{{"column", place + 1},
                                      {"heading", table.columns[place].name},
                                      {"as", roleLabels().at(int(roles[place]))}});
    }
    Measured measured = measuredOf(table, roles, clock);
    measured.source = QFileInfo(path).fileName();
    return measured;
}

QJsonObject reportOf(const Scene &scene, const QJsonObject &readAs)
{
    const Findings findings = scene.measured.findings.value_or(Findings());
    const Signal signal = scene.measured.record->signal;
    const Chain &chain = scene.a.chain;
    const auto ifKnown = [](double value) { return value > 0 ? QJsonValue(value) : QJsonValue(); };
    QJsonObject json{
        {"links", findings.links},
        {"length_m", findings.length},
        {"length_error_m", findings.lengthError},
        {"gravity_m_s2", findings.gravity},
        {"gravity_error_m_s2", findings.gravityError},
        {"period_s", findings.period},
        {"period_error_s", findings.periodError},
        {"q_first", ifKnown(findings.firstQuality)},
        {"q_last", ifKnown(findings.lastQuality)},
        {"q_relative_error", ifKnown(findings.qualityError)},
        {"rms", signalUnit(signal, true).fromSi(findings.rms)},
        {"rms_unit",
         signal == Signal::Angle ? "degree" : (signal == Signal::Rate ? "rad/s" : "raw")},
        {"read_as", readAs},
        {"warnings", QJsonArray::fromStringList(findings.warnings + scene.measured.notes)}};
    if (chain.links == 2) {
        json.insert("mode_periods_s", QJsonArray{findings.period, findings.fastPeriod});
        json.insert("prediction_s", findings.prediction);
    }
    return json;
}

void fitFile(const QCommandLineParser &parser, const SceneFile & /*file*/)
{
    if (parser.positionalArguments().size() != 2)
        throw InputError(Text::tr("fit needs one FILE: readings over time, or a video"));
    const QString path = parser.positionalArguments().last();
    const Known known = knownOf(parser);
    const double slowMotion = readOption(parser, "slow-motion", Unit::Factor, {0.01, 1000}, 1);
    QJsonObject readAs;
    Scene scene;
    within(Text::tr("Cannot fit %1").arg(path), [&] {
        const auto read = isVideoFile(path) || parser.isSet("bob") ? readVideo : readTable;
        scene = fittedTo(comparedWith({}, read(parser, path, slowMotion, readAs)), known);
    });
    if (parser.isSet("output"))
        saveScene(parser.value("output"), {scene, QFileInfo(path).completeBaseName()});
    printOutput([&](QIODevice &device) {
        writeAll(device,
                 QJsonDocument(reportOf(scene, readAs)).toJson(QJsonDocument::Compact) + '\n');
    });
}

} // namespace

Command fitCommand()
{
    return {
        .name = "fit",
        .summary = Text::tr("Fit the model to a real pendulum’s readings or video, as JSON."),
        .options =
            {{"set", Text::tr("What is known: gravity=G, or length1=L to find gravity."),
              "KEY=VALUE"},
             {"length-error", Text::tr("The uncertainty of that length (default: 1 mm)."), "M"},
             {"rate", Text::tr("Rows or frames a second, if the file has no time."), "HZ"},
             {"columns", Text::tr("What the columns are, from 1, as in t=1,x1=2,y1=3."),
              "NAME=N,..."},
             {"bob", Text::tr("A pixel of the bob in the first frame; once for each link."), "X,Y"},
             {"slow-motion", Text::tr("How many times slower than life it plays."), "K"},
             {{"o", "output"}, Text::tr("Save the fitted scene, with its readings."), "SCENE"}},
        .examples = {"fit tracker.txt --set gravity=9.81",
                     "fit clip.mp4 --bob 524,250 --set length1=1.7 -o clip.pendula"},
        .run = fitFile,
        .operands = "FILE",
        .operandsHelp = Text::tr("Readings over time, or a video.")};
}

} // namespace pendula
