// Gives each value of some whole scenes, at any depth, every other JSON type in turn.

#include "app/files/SceneFile.h"
#include "app/text/Error.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <functional>

using namespace pendula;

namespace {

/// Gives the whole scene with one value replaced.
using Replace = std::function<QJsonValue(const QJsonValue &)>;

struct Tally {
    int refused = 0;
    int wronglyRead = 0;
};

bool opens(const QJsonValue &scene)
{
    try {
        std::ignore = parseScene(QJsonDocument(scene.toObject()).toJson());
        return true;
    } catch (const InputError &) {
        return false;
    }
}

/// One of these may stand for another, as "2" does for 2, and true for "on".
bool canBeTyped(const QJsonValue &value)
{
    return value.isString() || value.isDouble() || value.isBool();
}

void tryOtherTypes(const QJsonValue &value, const QString &path, const Replace &replace,
                   Tally &tally)
{
    const QJsonArray others{QJsonValue::Null, true, 7, "x", QJsonArray{1}, QJsonObject{{"x", 1}}};
    for (const QJsonValue other : others) {
        if (other.type() == value.type())
            continue;
        if (!opens(replace(other))) {
            ++tally.refused;
        } else if (!canBeTyped(value) || !canBeTyped(other)) {
            qWarning("%s was read with JSON type %d", qPrintable(path), other.type());
            ++tally.wronglyRead;
        }
    }

    const QJsonObject object = value.toObject();
    for (const QString &key : object.keys()) {
        const Replace replaceMember = [&](const QJsonValue &member) {
            QJsonObject changed = object;
            changed[key] = member;
            return replace(changed);
        };
        tryOtherTypes(object[key], path + u'/' + key, replaceMember, tally);
    }
    const QJsonArray array = value.toArray();
    for (int index = 0; index < array.size(); ++index) {
        const Replace replaceItem = [&](const QJsonValue &item) {
            QJsonArray changed = array;
            changed[index] = item;
            return replace(changed);
        };
        tryOtherTypes(array[index], path + u'/' + QString::number(index), replaceItem, tally);
    }
}

} // namespace

int main()
{
    QFileInfoList scenes =
        QDir(PENDULA_SOURCE_DIR "/tests/data").entryInfoList({"version*.pendula"});
    scenes << QFileInfo(PENDULA_SOURCE_DIR "/resources/lessons/20-planet.pendula");

    Tally tally;
    for (const QFileInfo &path : scenes) {
        QFile file(path.filePath());
        const QJsonValue scene =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
                .object();
        if (!opens(scene)) {
            qWarning("%s does not open as it is", qPrintable(path.fileName()));
            return 1;
        }
        tryOtherTypes(scene, path.fileName(), std::identity(), tally);
    }
    qInfo("%d refused, %d wrongly read", tally.refused, tally.wronglyRead);
    return scenes.size() >= 3 && tally.refused > 0 && tally.wronglyRead == 0 ? 0 : 1;
}
