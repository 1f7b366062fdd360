#include "app/files/Presets.h"

#include "app/scene/Arrangement.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QResource>

#include <list>
#include <mutex>

namespace pendula {

namespace {

/// Whether the controls on the panel of `opened` can lead to the motion of `now`.
bool isWithinReach(Scene opened, const Scene &now)
{
    for (const QString &key : offeredControls(opened)) {
        if (key == "pendulums" || opened.physics.a.chain.isCoupled())
            opened.physics.overrides = now.physics.overrides;
        if (!controlSets().contains(key))
            parameter(key).field.set(opened, parameter(key).field.get(now));
    }
    // A bob can always be dragged.
    opened.physics.a.angle = now.physics.a.angle;
    opened.physics.a.rate = now.physics.a.rate;
    opened.physics.a.stretch = now.physics.a.stretch;
    opened.physics.a.stretchRate = now.physics.a.stretchRate;
    return opened.physics == now.physics;
}

/// A built-in file. Reading all of them whole would hold up each start, so that waits for a use.
class BuiltIn
{
public:
    /// A file is called PLACE-NAME.pendula, where the place orders the gallery.
    explicit BuiltIn(const QFileInfo &file)
        : name(file.baseName().section(u'-', 1)),
          m_text(QResource(file.filePath()).uncompressedData())
    {
        const QJsonDocument json = QJsonDocument::fromJson(m_text);
        title = json["title"].toString();
        summary = json["experiment"]["summary"].toString();
    }

    [[nodiscard]] const Preset &whole() const
    {
        std::call_once(m_read, [this] { m_whole = Preset{name, parseScene(m_text)}; });
        return m_whole;
    }

    QString name;
    QString title;
    QString summary;

private:
    QByteArray m_text;
    mutable std::once_flag m_read;
    mutable Preset m_whole;
};

using Folder = std::list<BuiltIn>;

Folder readFolder(const QString &path)
{
    const QFileInfoList files = QDir(path).entryInfoList(QDir::Files, QDir::Name);
    return {files.begin(), files.end()};
}

const Folder &experimentFolder()
{
    static const Folder folder = readFolder(":/experiments");
    return folder;
}

const Folder &lessonFolder()
{
    static const Folder folder = readFolder(":/lessons");
    return folder;
}

std::vector<Preset> allOf(const Folder &folder)
{
    std::vector<Preset> all;
    std::ranges::transform(folder, std::back_inserter(all), &BuiltIn::whole);
    return all;
}

} // namespace

const std::vector<Preset> &presets()
{
    static const std::vector<Preset> table = allOf(experimentFolder());
    return table;
}

const std::vector<Preset> &lessons()
{
    static const std::vector<Preset> table = allOf(lessonFolder());
    return table;
}

const Preset *presetWithTextOf(const Experiment &experiment)
{
    for (const BuiltIn &candidate : experimentFolder()) {
        if (candidate.summary == experiment.summary
            && candidate.whole().file.scene.presentation.experiment.hasTextOf(experiment))
            return &candidate.whole();
    }
    return nullptr;
}

bool hasOwnText(const Experiment &experiment)
{
    return !experiment.hasTextOf({}) && !presetWithTextOf(experiment);
}

SceneFile builtInLesson(const QString &name)
{
    QStringList names;
    for (const BuiltIn &lesson : lessonFolder()) {
        if (lesson.name == name)
            return lesson.whole().file;
        names << lesson.name;
    }
    throw InputError(
        Text::tr("%1 is not a lesson; there are %2").arg(quoted(name), names.join(", ")));
}

bool hasOutgrownTitle(const QString &title, const Scene &opened, const Scene &now)
{
    const auto isOpened = [&](const BuiltIn &stock) {
        return stock.title == title && stock.whole().file.scene.physics == opened.physics;
    };
    return now.classwork.lesson.isEmpty() && now.physics != opened.physics
           && std::ranges::any_of(experimentFolder(), isOpened) && !isWithinReach(opened, now);
}

const Preset &preset(const QString &name)
{
    QStringList names;
    for (const BuiltIn &candidate : experimentFolder()) {
        if (candidate.name == name.trimmed().toLower())
            return candidate.whole();
        names << candidate.name;
    }
    throw InputError(
        Text::tr("%1 is not a preset; choose from %2").arg(quoted(name), names.join(", ")));
}

} // namespace pendula
