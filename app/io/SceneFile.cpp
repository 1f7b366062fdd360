#include "app/io/SceneFile.h"

#include "app/scene/Assignment.h"
#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

namespace pendula {
namespace {

constexpr QLatin1StringView formatName("pendula-scene");
constexpr QLatin1StringView shortPrefix("pendula:");

QJsonObject parseObject(const QByteArray &bytes)
{
    if (bytes.size() > maxSceneBytes)
        throw InputError(Text::tr("it is larger than 8 MB, the most that a scene may be"));
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const QByteArray json = QString(QStringDecoder(encoding)(bytes)).toUtf8();
    if (json.trimmed().isEmpty())
        throw InputError(Text::tr("it is empty"));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = json.left(error.offset - 1).count('\n') + 1;
        const bool cutShort = json.trimmed().startsWith('{') && json.count('{') > json.count('}')
                              && error.error != QJsonParseError::DeepNesting;
        throw InputError((cutShort ? Text::tr("it is cut short at line %1 (%2)")
                                   : Text::tr("line %1 is not valid JSON (%2)"))
                             .arg(QString::number(line), error.errorString()));
    }
    return document.object();
}

/// The object with its keys in lower case. Throws if two of them then clash.
QJsonObject withLowerCaseKeys(const QJsonObject &object)
{
    QJsonObject lowered;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key().trimmed().toLower();
        if (lowered.contains(key))
            throw InputError(Text::tr("%1 is given twice").arg(quoted(key)));
        lowered.insert(key, entry.value());
    }
    return lowered;
}

/// A JSON value as it would be typed, so that one reader serves files and flags.
QString asTyped(const QString &key, const QJsonValue &value)
{
    if (value.isDouble())
        return exactText(value.toDouble());
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    if (!value.isString())
        throw InputError(Text::tr("%1 needs a number or a word").arg(quoted(key)));
    return value.toString();
}

double readNumberAt(const QJsonObject &object, const QString &key, Unit unit)
{
    const QString text = asTyped(key, object[key]);
    try {
        return readNumber(text, unit);
    } catch (const InputError &error) {
        throw InputError(quoted(key) + ": " + error.message());
    }
}

void checkVersion(double version)
{
    if (version > sceneFormatVersion) {
        throw InputError(Text::tr("it was made by a newer Pendula (scene version %1). Update "
                                  "Pendula to open it")
                             .arg(version));
    }
    if (version != sceneFormatVersion)
        throw InputError(Text::tr("there is no scene version %1").arg(version));
}

/// Calls `write` with each key of the scene and its value, a word or exact digits.
template <typename Write>
void forEachSetting(const Scene &scene, Write write)
{
    for (const Parameter &row : parameters())
        write(row.key, row, row.field.get(scene));
    for (const auto &[key, value] : scene.overrides)
        write(overridePrefix + key, parameter(key), value);
}

QByteArray jsonString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

SceneFile parseScene(const QByteArray &json)
{
    const QJsonObject root = withLowerCaseKeys(parseObject(json));
    if (root["format"].toString().trimmed().toLower() != formatName)
        throw InputError(
            Text::tr("it is not a scene: \"format\" should be \"%1\"").arg(formatName));
    checkVersion(readNumberAt(root, "version", Unit::None));

    const QStringList sections{"format", "version", "title", "time", "parameters"};
    for (const QString &key : root.keys()) {
        if (!sections.contains(key)) {
            throw InputError(Text::tr("%1 is not a part of a scene; the nearest is %2")
                                 .arg(quoted(key), quoted(nearestWord(key, sections))));
        }
    }

    SceneFile file;
    if (root.contains("title"))
        file.title = asTyped("title", root["title"]);
    if (root.contains("time"))
        file.time = readNumberAt(root, "time", Unit::Time);
    if (const Parameter &stop = parameter("stop");
        file.time && (*file.time < 0 || *file.time > stop.valid.max))
        throw InputError(Text::tr("\"time\" is outside the range %1").arg(stop.validText()));

    if (root.contains("parameters") && !root["parameters"].isObject())
        throw InputError(Text::tr("\"parameters\" should be keys and values in curly brackets"));
    const QJsonObject settings = withLowerCaseKeys(root["parameters"].toObject());
    for (auto entry = settings.begin(); entry != settings.end(); ++entry)
        assign(file.scene, entry.key(), asTyped(entry.key(), entry.value()));
    return file;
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
    json += "  \"version\": " + QByteArray::number(sceneFormatVersion) + ",\n";
    if (!file.title.isEmpty())
        json += "  \"title\": " + jsonString(file.title) + ",\n";
    if (file.time)
        json += "  \"time\": " + exactText(*file.time) + ",\n";
    return json + "  \"parameters\": {\n" + settings.join(",\n") + "\n  }\n}\n";
}

QString formatShortScene(const Scene &scene)
{
    // No quotes, spaces or asterisks, which chat programs rewrite; the closing word shows a cut.
    QString text = shortPrefix + QString::number(sceneFormatVersion) + u';';
    forEachSetting(scene, [&](const QString &key, const Parameter &row, double value) {
        if (key == row.key && value == row.field.get(Scene()))
            return;
        const NamedValue *word = row.wordFor(value);
        const double wholeDegrees = std::round(toDegrees(value));
        const bool inDegrees = row.followsAngleUnit && fromDegrees(wholeDegrees) == value;
        const QString digits = inDegrees ? exactText(wholeDegrees) + "deg" : exactText(value);
        text += key + u'=' + (word ? word->key : digits) + u';';
    });
    return text + "end";
}

SceneFile parsePastedScene(const QString &text)
{
    if (text.size() > maxSceneBytes || text.trimmed().startsWith(u'{'))
        return parseScene(text.toUtf8());

    // Mail and chat wrap long lines anywhere, and may leave invisible marks where they do.
    static const QRegularExpression blanks(R"([\s\p{Z}\p{Cf}])");
    static const QRegularExpression opening(shortPrefix + "(\\d+);");
    const QString packed = text.toLower().remove(blanks);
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
    for (const QString &assignment : settings.split(u';', Qt::SkipEmptyParts))
        assign(file.scene, assignment);
    return file;
}

} // namespace pendula
