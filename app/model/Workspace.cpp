#include "app/model/Workspace.h"
#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QFileInfo>

namespace pendula {

Workspace::Workspace()
{
    QObject::connect(&preferences, &Preferences::changed, &playback,
                     [this] { playback.setPausesAtEvents(preferences.showsTools()); });
}

void Workspace::save(const QString &path, const std::function<void(QIODevice &)> &write)
{
    try {
        writeFile(path, write);
        preferences.noteFolderOf(path);
        notices.saved(path);
    } catch (const Error &error) {
        emit notices.failed(error.message());
    }
}

bool Workspace::mayPose()
{
    if (!document.scene().canBePosed())
        emit notices.done(Text::tr("The assignment has locked the start"));
    return document.scene().canBePosed();
}

bool Workspace::startFrom(const State &start)
{
    if (!mayPose())
        return false;
    Scene edited = document.scene();
    for (int link = 0; link < edited.a.chain.links; ++link) {
        const Parameter &rate = parameter("omega" + QString::number(link + 1));
        const bool isLocked = edited.assignment.locks(rate.key) && start.rate[link] != 0;
        if (isLocked || std::abs(start.rate[link]) > rate.valid.max) {
            emit notices.done(isLocked ? Text::tr("The assignment has locked the start")
                                       : Text::tr("That start is too fast for the stage"));
            return false;
        }
        edited.a.angle[link] = start.angle[link];
        edited.a.rate[link] = start.rate[link];
    }
    document.edit(edited);
    playback.restart();
    return true;
}

void Workspace::launch(const State &start)
{
    if (startFrom(start))
        playback.setPlaying(!preferences.reducesMotion());
}

void Workspace::goToStep(int step)
{
    if (step < 0 || step >= document.scene().lesson.steps.size())
        return;
    const LessonStep wanted = document.scene().lesson.steps.at(step);
    if (wanted.settings)
        instruments.reset();
    document.edit(sceneAtStep(document.scene(), step));
    if (wanted.settings)
        playback.restart();
    if (wanted.settings || wanted.paused)
        playback.setPlaying(!wanted.paused && !preferences.reducesMotion());
}

void Workspace::open(const SceneFile &file, const QString &path, const std::optional<Scene> &saved)
{
    const bool isFirst = document.content() == Document::Content();
    // Save must never write a scene over the picture that it came from.
    const QFileInfo source(path);
    const bool isSceneFile = !path.isEmpty() && !file.isFromPicture;
    instruments.reset();
    document.replace({.scene = file.scene,
                      .saved = isSceneFile ? saved.value_or(file.scene) : file.scene,
                      .title = file.isFromPicture ? source.completeBaseName() : file.title,
                      .path = isSceneFile ? source.absoluteFilePath() : QString()});
    if (isFirst)
        document.forgetUndoSteps();
    if (!path.isEmpty())
        preferences.noteOpened(path);

    const Lesson &lesson = file.scene.lesson;
    if (!lesson.isEmpty() || !file.scene.assignment.isEmpty())
        preferences.setView(ViewName::Lessons);
    playback.setPlaying(!file.time && !preferences.reducesMotion()
                        && !lesson.steps.value(file.scene.progress.step).paused);
    if (file.time)
        playback.seek(*file.time);
}

} // namespace pendula
