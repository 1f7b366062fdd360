#include "app/scene/parameters/KeyValue.h"

#include "app/scene/Hiding.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/Json.h"
#include "app/text/Lists.h"
#include "app/text/NearestWord.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {

const Parameter &findParameter(const QString &key, const QString &prefix)
{
    const QString name = key.trimmed().toLower();
    if (const auto row = std::ranges::find(parameters(), name, &Parameter::key);
        row != parameters().end())
        return *row;
    const QStringList known = listOf(parameters(), &Parameter::key);
    throw InputError(Text::tr("%1 is not a parameter; the nearest is %2")
                         .arg(quoted(prefix + key), quoted(prefix + nearestWord(name, known))));
}

void assign(Scene &scene, const QString &key, const QString &text)
{
    const QString prefix =
        key.trimmed().startsWith(overridePrefix, Qt::CaseInsensitive) ? overridePrefix : QString();
    const Parameter &row = findParameter(key.trimmed().mid(prefix.size()), prefix);
    const QString &name = row.key;
    try {
        if (scene.classwork.assignment.locks(name))
            throw InputError(Text::tr("the assignment has locked it"));
        if (prefix.isEmpty())
            row.field.set(scene, row.read(text));
        else if (row.overridable)
            scene.physics.overrides.insert_or_assign(name, row.read(text));
        else
            throw InputError(Text::tr("A and B always share %1").arg(quoted(name)));
    } catch (const InputError &error) {
        throw InputError(quoted(prefix + name) + ": " + error.message());
    }
}

void assign(Scene &scene, const QString &assignment)
{
    if (!assignment.contains(u'='))
        throw InputError(Text::tr("%1 should have the form KEY=VALUE").arg(quoted(assignment)));
    assign(scene, assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
}

Scene sceneWith(const QStringList &settings)
{
    Scene scene;
    for (const QString &setting : settings)
        assign(scene, setting);
    return scene;
}

QStringList settingsOf(const Scene &scene)
{
    QStringList settings;
    const auto add = [&](const QString &key, const Parameter &row, double value) {
        const NamedValue *word = row.wordFor(value);
        settings << key + u'=' + (word ? word->key : QString(exactText(value)));
    };
    const Scene usual;
    for (const Parameter &row : parameters()) {
        if (const auto value = shownSetting(scene, row);
            value && value != row.field.get(usual) && row.section != Section::Layout)
            add(row.key, row, *value);
    }
    for (const auto &[key, value] : scene.physics.overrides)
        add(overridePrefix + key, parameter(key), value);
    settings.sort();
    return settings;
}

QStringList readSettings(const QJsonValue &json)
{
    const JsonFields fields(json);
    QStringList settings;
    Scene trial;
    for (const QString &key : fields.keys()) {
        assign(trial, key, fields.text(key));
        settings << key + u'=' + fields.text(key);
    }
    settings.sort();
    return settings;
}

QJsonObject settingsJson(const QStringList &settings)
{
    QJsonObject json;
    for (const QString &setting : settings)
        json.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    return json;
}

} // namespace pendula
