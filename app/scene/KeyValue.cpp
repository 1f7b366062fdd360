#include "app/scene/KeyValue.h"

#include "app/scene/Error.h"
#include "app/scene/Hiding.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <algorithm>
#include <numeric>

namespace pendula {
namespace {

int editDistance(const QString &from, const QString &to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        int diagonal = row[0]++;
        for (int j = 1; j <= to.size(); ++j) {
            const int replaced = diagonal + (character == to[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

const Parameter &findParameter(const QString &key, const QString &prefix)
{
    const QString name = key.trimmed().toLower();
    QStringList known;
    for (const Parameter &row : parameters()) {
        if (row.key == name)
            return row;
        known << row.key;
    }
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
        if (scene.assignment.locks(name))
            throw InputError(Text::tr("the assignment has locked it"));
        if (prefix.isEmpty())
            row.field.set(scene, row.read(text));
        else if (row.overridable)
            scene.overrides.insert_or_assign(name, row.read(text));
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
        if (const auto value = shownSetting(scene, row); value && value != row.field.get(usual))
            add(row.key, row, *value);
    }
    for (const auto &[key, value] : scene.overrides)
        add(overridePrefix + key, parameter(key), value);
    settings.sort();
    return settings;
}

QString nearestWord(const QString &word, const QStringList &known)
{
    const QString start = word.left(maxExpressionLength).toLower();
    return std::ranges::min(known, {}, [&](const QString &to) { return editDistance(start, to); });
}

} // namespace pendula
