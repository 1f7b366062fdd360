#include "app/io/Presets.h"

#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QDir>

namespace pendula {

namespace {

std::vector<Preset> readFolder(const QString &folder)
{
    std::vector<Preset> found;
    // A file is called PLACE-NAME.pendula, where the place orders the menu.
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        found.push_back({file.baseName().section(u'-', 1), openScene(file.filePath())});
    return found;
}

} // namespace

const std::vector<Preset> &presets()
{
    static const std::vector<Preset> table = readFolder(":/presets");
    return table;
}

const std::vector<Preset> &lessons()
{
    static const std::vector<Preset> table = readFolder(":/lessons");
    return table;
}

const Preset &preset(const QString &name)
{
    QStringList names;
    for (const Preset &candidate : presets()) {
        if (candidate.name == name.trimmed().toLower())
            return candidate;
        names << candidate.name;
    }
    throw InputError(
        Text::tr("%1 is not a preset; choose from %2").arg(quoted(name), names.join(", ")));
}

} // namespace pendula
