#include "app/model/Workspace.h"
#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QFileInfo>

namespace pendula {

Workspace::Workspace()
{
    QObject::connect(&preferences, &Preferences::changed, &playback,
                     [this] { playback.setPausesAtEvents(preferences.showsTools()); });
    QObject::connect(&document, &Document::displacing, &recovery,
                     [this](const Document::Content &content) {
                         if (hasWorkInNoFile(content))
                             setAside(content, document.changedAt());
                     });
    QObject::connect(&document, &Document::dropping, &recovery,
                     [this](const Document::Content &content) {
                         if (hasWorkInNoFile(content))
                             keepCopy(content);
                     });
}

bool Workspace::setAside(const Document::Content &content, const QDateTime &time,
                         Recovery::Telling telling)
{
    const QString trouble = recovery.keep(keepsakeOf(content), time, telling);
    if (!trouble.isEmpty())
        emit notices.failed(
            Text::tr("Cannot keep “%1” for recovery. %2").arg(content.name(), trouble));
    return trouble.isEmpty();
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

void Workspace::checkGroup() const
{
    if (document.scene().lacksItsGroup())
        throw InputError(Text::tr("type your group’s code first"));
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
    document.edit(EditKind::Start, edited);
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
    emit notices.outdated();
    const LessonStep wanted = document.scene().lesson.steps.at(step);
    const Scene &scene = document.scene();
    const Scene walked = walkedToStep(scene, step);
    const bool setsScene =
        wanted.settings || scene.lesson.sourceOf(step) != scene.lesson.sourceOf(scene.progress.step)
        || settingsOf(walked) != settingsOf(scene);
    if (setsScene)
        instruments.reset();
    document.edit(setsScene ? EditKind::Start : EditKind::Look, walked);
    if (setsScene || wanted.paused)
        playback.setPlaying(!wanted.paused && !preferences.reducesMotion());
}

void Workspace::open(const SceneFile &file, const QString &path,
                     const std::optional<Scene> &unedited)
{
    show(contentOf(file, path, unedited), file.time);
    if (!path.isEmpty())
        preferences.noteOpened(path);
    if (!file.warnings.isEmpty())
        emit notices.failed(
            Notices::tr("The scene is open, but note: %1").arg(file.warnings.join("; ")));
}

void Workspace::openShared(SceneFile file, const QString &path,
                           const std::optional<Scene> &unedited)
{
    if (!contentOf(file, path, unedited).path.isEmpty())
        return open(file, path, unedited); // Work on it goes into that file.
    const std::optional<DatedContent> begun = latestWorkOn(file);
    file.origin = originOf(file);
    open(file, path, unedited);
    if (begun)
        emit notices.begunWorkFound(*begun);
}

std::optional<DatedContent> Workspace::latestWorkOn(const SceneFile &file)
{
    QList<DatedContent> begun{{document.content(), document.changedAt()}};
    for (const DatedContent &other : otherContents())
        begun << DatedContent{recoveredContent(keepsakeOf(other.content)), other.time};
    for (const Recovery::Entry &entry : recovery.entries())
        begun << DatedContent{recoveredContent(entry.file), entry.time};
    begun.removeIf([&](const DatedContent &work) { return !isBegunFrom(work.content, file); });
    if (begun.isEmpty())
        return std::nullopt;
    DatedContent latest = std::ranges::max(begun, {}, &DatedContent::time);
    if (latest.content.isHandIn)
        latest.content = recoveredContent(keepsakeOf(latest.content));
    return latest;
}

void Workspace::openHandIn(const SceneFile &file)
{
    show({.scene = file.scene, .saved = file.scene, .title = file.title, .isHandIn = true},
         file.time);
}

void Workspace::resume(const Document::Content &content)
{
    show(content, std::nullopt);
    recovery.markSeen(keepsakeOf(content));
    if (content.draft)
        preferences.setView(ViewName::Lessons);
    else if (!content.scene.notebook.trials.isEmpty() && !preferences.showsTools())
        preferences.setView(ViewName::Measure);
}

void Workspace::show(const Document::Content &content, std::optional<double> time)
{
    const bool isFirst = document.content() == Document::Content();
    if (!isFirst)
        emit notices.outdated();
    if (content.isHandIn)
        emit notices.done(Text::tr("A hand-in opens read-only. Save makes a copy of it"));
    instruments.reset();
    document.replace(content);
    if (isFirst)
        document.forgetUndoSteps();
    const Scene &scene = document.scene();
    if (!scene.lesson.isEmpty() || !scene.assignment.isEmpty())
        preferences.setView(ViewName::Lessons);
    if (!scene.measured.isEmpty() && scene.lesson.isEmpty() && scene.assignment.isEmpty()) {
        preferences.setView(ViewName::Measure);
        emit notices.pageWanted("real");
    }
    playback.setPlaying(!time && !preferences.reducesMotion()
                        && !scene.lesson.steps.value(scene.progress.step).paused);
    if (time)
        playback.seek(*time);
}

} // namespace pendula
