#include "app/model/Work.h"

#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/platform/System.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>

namespace pendula {
namespace {

bool hasTrialsBeyond(const QList<Trial> &trials, QList<Trial> others)
{
    // Two trials may be alike, and then it takes two others to match them.
    return !std::ranges::all_of(trials,
                                [&](const Trial &trial) { return others.removeOne(trial); });
}

/// What would be left without a file: a preset's or a lesson's own assignment, and no more. A
/// hand-in is whole where it was handed in.
Scene withoutWork(const Document::Content &content)
{
    if (content.isHandIn)
        return content.saved;
    Scene left;
    if (content.path.isEmpty())
        left.assignment = content.saved.assignment;
    if (content.path.isEmpty() && content.saved.measured.isSimulated)
        left.measured = content.saved.measured;
    return left;
}

} // namespace

bool hasWorkBeyond(const Scene &scene, const Scene &other)
{
    for (const auto &[step, reply] : scene.progress.replies.asKeyValueRange()) {
        if (other.progress.replies.value(step) != reply)
            return true;
    }
    for (const auto &[code, trials] : scene.notebook.shelved.asKeyValueRange()) {
        if (hasTrialsBeyond(trials, other.notebook.shelved[code] + other.notebook.trials))
            return true;
    }
    for (const auto text : {&LessonProgress::name, &LessonProgress::conclusion}) {
        if (!(scene.progress.*text).isEmpty() && scene.progress.*text != other.progress.*text)
            return true;
    }
    if (!scene.measured.isEmpty() && !scene.measured.hasRecordOf(other.measured))
        return true;
    const Assignment assignment = scene.assignment.asSet();
    return (!assignment.isEmpty() && assignment != other.assignment.asSet())
           || hasTrialsBeyond(scene.notebook.trials, other.notebook.trials);
}

bool dropsWork(const Scene &before, const Scene &after)
{
    return (!before.measured.isEmpty() && !before.measured.hasRecordOf(after.measured))
           || (!before.assignment.isEmpty() && after.assignment.isEmpty())
           || (before.notebook.trials.size() > 1 && after.notebook.trials.isEmpty()
               && before.notebook.shelved == after.notebook.shelved);
}

bool hasWorkInNoFile(const Document::Content &content)
{
    const std::optional<SceneFile> onDisk = sceneOnDisk(content.path);
    const bool isDownloaded = !content.path.isEmpty() && !filesStayInReach();
    const Scene filed =
        onDisk ? onDisk->scene : (isDownloaded ? content.saved : withoutWork(content));
    return content.draft || hasWorkBeyond(content.scene, filed);
}

bool isWorthSaving(const Document::Content &content)
{
    return content.path.isEmpty() ? hasWorkBeyond(content.scene, withoutWork(content))
                                  : content.isModified();
}

bool hasChangedOnDisk(const Document::Content &content)
{
    // By what it holds, since a file server's clock cannot be trusted.
    const std::optional<SceneFile> onDisk = sceneOnDisk(content.path);
    return onDisk ? formatScene({onDisk->scene, onDisk->title})
                        != formatScene({content.saved, content.title})
                  : QFileInfo(content.path).size() > 0;
}

bool hasChangedHands(const Document::Content &content)
{
    const QString owner = plainGroupCode(content.saved.progress.name);
    return !owner.isEmpty() && owner != plainGroupCode(content.scene.progress.name);
}

Document::Content contentOf(const SceneFile &file, const QString &path,
                            const std::optional<Scene> &unedited)
{
    const Scene asRead = unedited.value_or(file.scene);
    Document::Content content{file.scene, file.scene, file.title, {}, file.draft};
    content.origin = file.origin;
    const bool isBlankCopy = asRead.assignment.isPupilsCopy() && isBlank(asRead);
    if (path.isEmpty()) {
        if (hasOutgrownTitle(file.title, asRead, file.scene))
            content.title.clear();
    } else if (file.isFromPicture) {
        content.title = QFileInfo(path).completeBaseName();
    } else if (!isBlankCopy) {
        content.saved = asRead;
        content.isHandIn = !asRead.progress.name.isEmpty();
        content.path = content.isHandIn ? QString() : QFileInfo(path).absoluteFilePath();
    }
    return content;
}

std::optional<SceneFile> sceneOnDisk(const QString &path)
{
    try {
        if (QFileInfo(path).isFile())
            return openScene(path);
    } catch (const InputError &) {
        return std::nullopt;
    }
    return std::nullopt;
}

SceneFile keepsakeOf(const Document::Content &content)
{
    return {.scene = content.scene,
            .title = content.name(),
            .draft = content.draft,
            .origin = content.origin};
}

Document::Content recoveredContent(const SceneFile &keepsake)
{
    return {.scene = keepsake.scene,
            .title = keepsake.title,
            .draft = keepsake.draft,
            .origin = keepsake.origin};
}

bool isBlank(const Scene &scene)
{
    return scene.progress == LessonProgress() && scene.notebook.trials.isEmpty();
}

QString originOf(const SceneFile &file)
{
    return QCryptographicHash::hash(formatScene({file.scene}), QCryptographicHash::Sha256)
        .left(8)
        .toHex();
}

bool isBegunFrom(const Document::Content &content, const SceneFile &file)
{
    const Scene &blank = file.scene;
    const Scene &scene = content.scene;
    if (!isBlank(blank) || !hasWorkBeyond(scene, blank))
        return false;
    if (blank.lesson.isEmpty() && blank.assignment.isEmpty())
        return content.origin == originOf(file);
    return scene.lesson == blank.lesson && scene.assignment.asSet() == blank.assignment.asSet();
}

QString keptWorkText(const SceneFile &file, const QDateTime &time)
{
    const QString group = printable(file.scene.assignment.group);
    QStringList parts{printable(file.scene.progress.name),
                      group.isEmpty() ? group : Text::tr("Group %1").arg(group),
                      QLocale().toString(time, QLocale::ShortFormat), workText(file)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString workText(const SceneFile &file)
{
    const qsizetype trials = file.scene.notebook.trials.size();
    const qsizetype replies = file.scene.progress.replies.size();
    QStringList parts{trialsText(trials)};
    if (replies > 0)
        parts << (replies == 1 ? Text::tr("1 reply") : Text::tr("%1 replies").arg(replies));
    if (!file.scene.measured.isEmpty())
        parts << Text::tr("readings");
    if (file.draft)
        parts << Text::tr("an assignment’s draft");
    else if (file.scene.lesson.isEmpty() && !file.scene.assignment.isEmpty())
        parts << Text::tr("an assignment");
    return parts.join(", ");
}

} // namespace pendula
