#include "app/cli/Command.h"
#include "app/cli/ProgressBar.h"
#include "app/features/real/Comparison.h"
#include "app/features/real/FilmFile.h"
#include "app/features/real/Following.h"
#include "app/features/real/Impossible.h"
#include "app/features/real/Interpretation.h"
#include "app/features/real/MeasuredMotion.h"
#include "app/files/Files.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/tables/TableFile.h"
#include "app/text/Error.h"
#include "app/text/Json.h"
#include "app/text/Text.h"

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

FitInputs readFitInputs(const QCommandLineParser &parser)
{
    Scene scene;
    QStringList keys;
    for (const QString &setting : parser.values("set")) {
        assign(scene, setting);
        keys << findParameter(setting.section(u'=', 0, 0)).key;
    }
    keys.removeAll("gravity");
    const bool hasLength = keys.removeAll("length1") > 0;
    if (!keys.isEmpty())
        throw InputError(Text::tr("--set: a fit takes only gravity and length1"));
    const Chain &chain = scene.physics.a.chain;
    return {chain.gravity,
            hasLength ? std::optional(chain.length[0]) : std::nullopt,
            readOption(parser, "length-error", Unit::Length, {0, 100}, FitInputs().lengthError),
            {chain.gravity}};
}

/// What was read, and how.
struct Reading {
    RealPendulumData measured;
    QJsonObject readAs;
    Roles roles;           ///< Empty for a video
    double slowMotion = 1; ///< The file's seconds in a real one
};

double slowMotionOf(const QCommandLineParser &parser, double usual)
{
    return readOption(parser, "slow-motion", Unit::Factor, {0.01, 1000}, usual);
}

Reading readVideo(const QCommandLineParser &parser, const QString &path)
{
    const QStringList bobs = parser.values("bob");
    const VideoFacts facts = checkedVideo(path, [] {});
    if (bobs.isEmpty() || bobs.size() > maxMeasuredLinks)
        throw InputError(Text::tr("a video needs --bob X,Y, once for each of one or two links"));
    const double slowMotion = slowMotionOf(parser, facts.slowMotion);
    Film film{.path = QFileInfo(path).absoluteFilePath(),
              .digest = digestOfVideo(path),
              .size = facts.size,
              .slowMotion = slowMotion};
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
    RealPendulumData measured = measuredOf(track, film);
    return {measured,
            {{"frames", int(track.times.size())},
             {"lost_frames", measured.film.value_or(film).lost.size()},
             {"slow_motion", slowMotion}},
            {},
            slowMotion};
}

NumberTable tableAt(const QCommandLineParser &parser, const QString &path)
{
    try {
        return readNumberTableAt(path, parser.value("sheet"));
    } catch (const SheetQuestion &question) {
        throw InputError(Text::tr("%1. Name one with --sheet").arg(question.message()));
    }
}

Reading readTable(const QCommandLineParser &parser, const QString &path, const NumberTable &table,
                  const FitInputs &inputs)
{

    const Survey survey(table);
    NamedColumns named;
    within("--columns", [&] {
        named = readNamedColumns(parser.values("columns").join(u','),
                                 static_cast<int>(table.columns.size()));
    });
    const Clock clock{readOption(parser, "rate", Unit::Frequency, {0.1, 1e6}, 0),
                      slowMotionOf(parser, 1)};
    const Interpretation interpretation = interpret(survey, named, clock, inputs);
    const Roles &roles = interpretation.roles;
    if (needsRate(roles) && clock.rate == 0)
        throw InputError(missingRateText(survey, roles) + u' '
                         + Text::tr("Give how many there are in a second with --rate."));
    if (!interpretation.question.isEmpty()) {
        QStringList lines{interpretation.question};
        for (const auto &[label, choice] : interpretation.choices)
            lines << Text::tr("  %1: add --columns %2").arg(label, namesOf(choice));
        throw InputError(lines.join(u'\n'));
    }
    Reading reading{measuredOf(survey, interpretation, clock), {}, roles, clock.slowMotion};
    reading.measured.source = QFileInfo(path).fileName();
    for (int place = 0; place < roles.size(); ++place) {
        if (roles[place] != Role())
            reading.readAs.insert(roles[place].name(),
                                  QJsonObject{{"column", place + 1},
                                              {"heading", table.columns[place].name},
                                              {"as", roles[place].label()}});
    }
    return reading;
}

/// What to type for it.
QString flagsOf(const Cure &cure, const Reading &reading)
{
    Roles roles = reading.roles;
    switch (cure.kind) {
    case Cure::Kind::Height:
    case Cure::Kind::Sideways:
        std::ranges::replace_if(
            roles, [](const Role &role) { return role.kind == Role::Kind::X; }, Role());
        std::ranges::replace_if(
            roles, [](const Role &role) { return role.kind > Role::Kind::Frames; },
            Role{cure.kind == Cure::Kind::Height ? Role::Kind::Height : Role::Kind::Sideways});
        return Text::tr("add --columns %1").arg(namesOf(roles));
    case Cure::Kind::SlowMotion:
        return Text::tr("add --slow-motion %1").arg(reading.slowMotion * cure.amount);
    case Cure::Kind::Length:
        return Text::tr("use --set length1=%1").arg(cure.amount);
    case Cure::Kind::NoLength:
        break;
    }
    return Text::tr("leave out --set length1");
}

Scene fitted(const Reading &reading, const FitInputs &inputs)
{
    try {
        return fittedTo(comparedWith({}, reading.measured), inputs);
    } catch (const ImpossibleResult &error) {
        QStringList lines{error.message()};
        for (const Cure &cure : error.cures)
            lines << "  " + cure.label + ": " + flagsOf(cure, reading);
        lines << Text::tr("  Another g is expected: add --set gravity=G");
        throw InputError(lines.join(u'\n'));
    }
}

QJsonObject reportOf(const Scene &scene, const QJsonObject &readAs)
{
    const Findings findings = scene.real.findings.value_or(Findings());
    const Signal signal = scene.real.record->signal;
    const Chain &chain = scene.physics.a.chain;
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
        {"warnings", QJsonArray::fromStringList(findings.warnings + scene.real.notes)}};
    if (chain.links == 2) {
        json.insert("mode_periods_s", QJsonArray{findings.period, findings.fastPeriod});
        json.insert("prediction_s", findings.prediction);
        json.insert("followed_s", findings.followed);
    }
    return json;
}

void fitFile(const QCommandLineParser &parser, const SceneFile & /*file*/)
{
    if (parser.positionalArguments().size() != 2)
        throw InputError(Text::tr("fit needs one FILE: readings over time, or a video"));
    const QString path = parser.positionalArguments().last();
    const FitInputs inputs = readFitInputs(parser);
    Reading reading;
    Scene scene;
    within(Text::tr("Cannot fit %1").arg(path), [&] {
        const bool isVideo = isVideoFile(path) || parser.isSet("bob");
        const NumberTable table = isVideo ? NumberTable() : tableAt(parser, path);
        try {
            reading = isVideo ? readVideo(parser, path) : readTable(parser, path, table, inputs);
            scene = fitted(reading, inputs);
        } catch (const InputError &error) {
            if (isVideo || looksLikeMotion(table))
                throw;
            throw InputError(
                error.message() + u'\n'
                + Text::tr("This command fits one pendulum’s motion. A table of periods belongs in "
                           "the notebook: open it in the window’s Lab sheet."));
        }
    });
    if (parser.isSet("output"))
        saveScene(parser.value("output"), {scene, QFileInfo(path).completeBaseName()});
    printOutput([&](QIODevice &device) {
        writeAll(device,
                 QJsonDocument(reportOf(scene, reading.readAs)).toJson(QJsonDocument::Compact)
                     + '\n');
    });
}

} // namespace

Command fitCommand()
{
    return {
        .name = "fit",
        .summary = Text::tr("Fit the model to a real pendulum’s readings or video, as JSON."),
        .options =
            {{"set",
              Text::tr("What is known: gravity=G; or length1=L to find gravity, which must come "
                       "within 10 % of G (default: 9.8)."),
              "KEY=VALUE"},
             {"length-error", Text::tr("The uncertainty of that length (default: 1 mm)."), "M"},
             {"rate", Text::tr("Rows or frames a second, if the file has no time."), "HZ"},
             {"columns",
              Text::tr("What the columns are, from 1, as in t=1,x1=2,y1=3 or t=1:ms,theta1=2:deg."),
              "NAME=N,..."},
             {"sheet",
              Text::tr("Which sheet of a workbook or file of a zip, if several hold numbers."),
              "NAME"},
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
