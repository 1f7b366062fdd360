#include "app/io/SceneFile.h"

#include "app/io/EarlierNumbers.h"
#include "app/io/SceneSections.h"
#include "app/scene/Checks.h"
#include "app/scene/Error.h"
#include "app/scene/Hiding.h"
#include "app/scene/KeyValue.h"
#include "app/scene/NotebookColumn.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace pendula {
namespace {

constexpr QLatin1StringView formatName("pendula-scene");
constexpr QLatin1StringView shortPrefix("pendula:");
constexpr QLatin1StringView assignmentPrefix("assignment=");

void checkVersion(double version)
{
    if (version > sceneFormatVersion) {
        throw InputError(Text::tr("it was made by a newer Pendula (scene version %1). Update "
                                  "Pendula to open it")
                             .arg(version));
    }
    if (version < 1 || version != std::floor(version))
        throw InputError(Text::tr("there is no scene version %1").arg(version));
}

/// Calls `write` with each key of the scene and its value, a word or exact digits.
template <typename Write>
void forEachSetting(const Scene &scene, Write write)
{
    for (const Parameter &row : parameters()) {
        const std::optional<double> value = shownSetting(scene, row);
        if (value && (row.since == 1 || value != row.field.get(Scene())))
            write(row.key, row, *value);
    }
    for (const auto &[key, value] : scene.overrides)
        write(overridePrefix + key, parameter(key), value);
}

QByteArray jsonString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

SceneFile readSceneObject(const QJsonObject &json)
{
    const JsonFields root(json);
    if (root["format"].toString().trimmed().toLower() != formatName)
        throw InputError(
            Text::tr("it is not a scene: \"format\" should be \"%1\"").arg(formatName));
    checkVersion(root.number("version"));
    root.refuseOthersThan({"format", "version", "title", "time", "parameters", "notebook",
                           "assignment", "lesson", "progress", "draft", "measured", "kept_sweeps",
                           "kept_runs", "origin"});

    SceneFile file;
    file.title = root.text("title");
    file.origin = root.text("origin");
    if (root.has("time"))
        within(quoted("time"), [&] { file.time = parameter("stop").read(root.text("time")); });

    Scene &scene = file.scene;
    std::optional<JsonFields> settings;
    within(quoted("parameters"), [&] { settings.emplace(root["parameters"]); });
    for (const QString &key : settings->keys())
        assign(scene, key, settings->text(key));

    within(Text::tr("notebook"), [&] { scene.notebook = readNotebook(root["notebook"]); });
    within(Text::tr("assignment"), [&] { scene.assignment = readAssignment(root["assignment"]); });
    if (!scene.assignment.revealed)
        drawHiddenValues(scene);
    checkMasses(scene);
    if (root.has("measured"))
        within(Text::tr("readings"), [&] { scene.measured = readMeasured(root["measured"]); });
    for (const QJsonValue kept : root.list("kept_sweeps", Scene::maxKeptSweeps))
        within(quoted("kept_sweeps"),
               [&] { checkMasses(sceneWith(scene.keptSweeps.emplace_back(readSettings(kept)))); });
    for (const QJsonValue kept : root.list("kept_runs", KeptRun::mostInAScene))
        within(quoted("kept_runs"), [&] { scene.keptRuns << readKeptRun(kept); });
    if (root.has("draft"))
        within(Text::tr("draft"), [&] { file.draft = readDraft(root["draft"]); });
    if (root.has("lesson"))
        within(Text::tr("lesson"), [&] { scene.lesson = readLesson(root["lesson"]); });
    if (root.has("progress"))
        within(Text::tr("progress"), [&] {
            scene.progress =
                readProgress(root["progress"], scene.lesson, scene.assignment.questions.size());
        });
    else if (!scene.lesson.isEmpty())
        scene = sceneAtStep(scene, 0);
    return file;
}

bool needsVersion3(const Measured &measured)
{
    const Findings findings = measured.findings.value_or(Findings());
    return !measured.isEmpty()
           && (measured.record->signal > Signal::Raw || measured.record->doubt > 0
               || (measured.film && !measured.film->digest.isEmpty()) || measured.slowMotion != 1
               || findings.followed > 0 || findings.givenGravity > 0);
}

bool needsVersion3(const Notebook &notebook)
{
    const auto hasMethods = [](const QList<Trial> &trials) {
        return std::ranges::any_of(trials, [](const Trial &one) { return one.method.has_value(); });
    };
    return hasMethods(notebook.trials) || std::ranges::any_of(notebook.shelved, hasMethods);
}

int versionOf(const Notebook &notebook)
{
    const NotebookLayout &layout = notebook.layout;
    if (layout != NotebookLayout{layout.columns, layout.x, layout.y, layout.fit}
        || layout.fit == FitKind::Exponential || !notebook.shelved.isEmpty()
        || !std::ranges::all_of(notebook.trials, &QStringList::isEmpty, &Trial::typed))
        return 2;
    QSet<QString> keys;
    for (const QString &name : layout.columns + QStringList{layout.x, layout.y}) {
        for (const QString &key : NotebookColumn(name, {}, false).inputs)
            keys << key;
    }
    int version = 1;
    for (const Recordable &row : recordables()) {
        const auto hasIt = [&](const Trial &trial) { return trial.values.contains(row.key); };
        if (row.since > version
            && (keys.contains(row.key) || std::ranges::any_of(notebook.trials, hasIt)))
            version = row.since;
    }
    return version;
}

} // namespace

SceneFile parseScene(const QByteArray &json)
{
    if (json.size() > maxSceneBytes)
        throw InputError(Text::tr("it is larger than 8 MB, the most that a scene may be"));
    if (const QString text = decodeText(json);
        !text.trimmed().startsWith(u'{') && withoutWrapping(text.toLower()).contains(shortPrefix))
        return parsePastedScene(text);

    QStringList warnings;
    SceneFile file = readWithEarlierNumbers(parseJsonObject(json, &warnings), readSceneObject);
    file.warnings = warnings + file.warnings;
    return file;
}

int versionNeededBy(const SceneFile &file)
{
    const Scene &scene = file.scene;
    const Assignment &set = scene.assignment;
    const LessonProgress &progress = scene.progress;
    const auto hasIds = [](const Question &question) {
        return !question.id.isEmpty() || !question.optionIds.isEmpty();
    };
    if ((set.terms && !(set.terms->draw + set.terms->nextDraw).isEmpty())
        || std::ranges::any_of(questionsOf(scene), hasIds) || needsVersion3(scene.measured)
        || needsVersion3(scene.notebook) || !progress.leftSteps.isEmpty()
        || !scene.keptSweeps.isEmpty() || !scene.keptRuns.isEmpty() || !file.origin.isEmpty())
        return 3;
    if (file.draft || !scene.measured.isEmpty()
        || progress != LessonProgress{progress.step, progress.replies}
        || set != Assignment{set.instructions, set.locked, set.hidden, set.group, set.revealed})
        return 2;
    int version = 1;
    const auto use = [&](const Parameter &row, const NamedValue *name = nullptr) {
        version = std::max({version, row.since, name ? name->since : 1});
    };
    forEachSetting(scene, [&](const QString &, const Parameter &row, double value) {
        use(row, row.wordFor(value));
    });
    for (const QString &key : scene.assignment.locked)
        use(parameter(key));
    for (const HiddenValue &value : scene.assignment.hidden)
        use(parameter(value.key));
    version = std::max(version, versionOf(scene.notebook));
    for (const LessonStep &step : scene.lesson.steps) {
        for (const QString &setting : step.settings.value_or(QStringList())) {
            const Parameter &row = findParameter(setting.section(u'=', 0, 0).section(u'.', -1));
            use(row, row.nameSpelt(setting.section(u'=', 1)));
        }
        if (step.notebook)
            version = std::max(version, versionOf({.layout = *step.notebook}));
        if (!step.controls.isEmpty() || step.tab == "real"
            || (step.question && step.question->isFreeText))
            version = std::max(version, 2);
        if (step.question && !step.question->answerKey.isEmpty())
            use(parameter(step.question->answerKey));
    }
    return version;
}

QByteArray formatScene(const SceneFile &file)
{
    // Laid out here because QJsonObject would sort the keys, and people edit these files.
    QByteArrayList settings;
    forEachSetting(file.scene, [&](const QString &key, const Parameter &row, double value) {
        const NamedValue *word = row.wordFor(value);
        settings << "    " + jsonString(key) + ": "
                        + (word ? jsonString(word->key) : exactText(value));
    });

    QByteArray json = "{\n  \"format\": " + jsonString(formatName) + ",\n";
    json += "  \"version\": " + QByteArray::number(versionNeededBy(file)) + ",\n";
    if (!file.title.isEmpty())
        json += "  \"title\": " + jsonString(file.title) + ",\n";
    if (!file.origin.isEmpty())
        json += "  \"origin\": " + jsonString(file.origin) + ",\n";
    if (file.time)
        json += "  \"time\": " + exactText(*file.time) + ",\n";
    json += "  \"parameters\": {\n" + settings.join(",\n") + "\n  }";

    const auto addSection = [&](const QString &key, const auto &section) {
        json += ",\n  " + jsonString(key) + ": "
                + QJsonDocument(section).toJson().trimmed().replace("\n", "\n  ");
    };
    const Scene &scene = file.scene;
    if (!scene.assignment.isEmpty())
        addSection("assignment", toJson(scene.assignment));
    if (file.draft)
        addSection("draft", toJson(*file.draft));
    if (!scene.lesson.isEmpty())
        addSection("lesson", scene.lesson.source);
    if (!scene.lesson.isEmpty() || scene.progress != LessonProgress())
        addSection("progress", toJson(scene.progress));
    if (scene.notebook != Notebook())
        addSection("notebook", toJson(scene.notebook));
    if (!scene.measured.isEmpty())
        addSection("measured", toJson(scene.measured));
    QJsonArray keptSweeps;
    for (const QStringList &kept : scene.keptSweeps)
        keptSweeps << settingsJson(kept);
    if (!keptSweeps.isEmpty())
        addSection("kept_sweeps", keptSweeps);
    QJsonArray keptRuns;
    for (const KeptRun &run : scene.keptRuns)
        keptRuns << toJson(run);
    if (!keptRuns.isEmpty())
        addSection("kept_runs", keptRuns);
    return json + "\n}\n";
}

QString formatShortScene(const Scene &whole)
{
    Scene scene = whole.forPassingOn();
    scene.lesson = {};
    scene.progress = {};
    scene.measured = {};
    scene.notebook = {};
    scene.keptSweeps.clear();
    // No quotes, spaces or asterisks, which chat programs rewrite; the closing word shows a cut.
    QString text = shortPrefix + QString::number(versionNeededBy({scene})) + u';';
    forEachSetting(scene, [&](const QString &key, const Parameter &row, double value) {
        if (key == row.key && value == row.field.get(Scene()))
            return;
        const NamedValue *word = row.wordFor(value);
        const double wholeDegrees = std::round(toDegrees(value));
        const bool inDegrees = row.followsAngleUnit && fromDegrees(wholeDegrees) == value;
        const QString digits = inDegrees ? exactText(wholeDegrees) + "deg" : exactText(value);
        text += key + u'=' + (word ? word->key : digits) + u';';
    });
    if (!scene.assignment.isEmpty())
        text += assignmentPrefix
                + QJsonDocument(toJson(scene.assignment)).toJson(QJsonDocument::Compact).toHex()
                + u';';
    return text + "end";
}

SceneFile parsePastedScene(const QString &text)
{
    if (text.size() > maxSceneBytes || text.trimmed().startsWith(u'{'))
        return parseScene(text.toUtf8());

    static const QRegularExpression opening(shortPrefix + "(\\d+);");
    const QString packed = withoutWrapping(text.toLower());
    const QRegularExpressionMatch start = opening.match(packed);
    if (!start.hasMatch())
        throw InputError(
            Text::tr("it holds no scene, which would start with \"%1\"").arg(shortPrefix));
    checkVersion(start.captured(1).toDouble());

    const auto end = packed.indexOf(";end", start.capturedEnd() - 1);
    if (end < 0)
        throw InputError(Text::tr("it is cut short: a whole scene ends with \";end\""));
    SceneFile file;
    const QString settings = packed.left(end).mid(start.capturedEnd());
    QMap<QString, int> counts;
    for (const QString &setting : settings.split(u';', Qt::SkipEmptyParts)) {
        if (const QString key = setting.section(u'=', 0, 0); ++counts[key] == 2)
            file.warnings
                << Text::tr("%1 is given twice; the later value is used").arg(quoted(key));
        if (setting.startsWith(assignmentPrefix))
            file.scene.assignment = readAssignment(parseJsonObject(
                QByteArray::fromHex(setting.mid(assignmentPrefix.size()).toLatin1())));
        else
            assign(file.scene, setting);
    }
    if (!file.scene.assignment.revealed)
        drawHiddenValues(file.scene);
    checkMasses(file.scene);
    return file;
}

QString withoutWrapping(QString text)
{
    static const QRegularExpression blanks(R"([\s\p{Z}\p{Cf}>])");
    return text.remove(blanks);
}

} // namespace pendula
