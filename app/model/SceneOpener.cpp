#include "app/model/SceneOpener.h"

namespace pendula {

void SceneOpener::open(const SceneFile &file, const QString &path,
                       const std::optional<Scene> &unedited)
{
    show(contentOf(file, path, unedited), file.time);
    if (!path.isEmpty())
        m_preferences.noteOpened(path);
    if (!file.warnings.isEmpty())
        emit m_messages.failed(tr("The scene is open, but note: %1").arg(file.warnings.join("; ")));
}

void SceneOpener::openShared(SceneFile file, const QString &path,
                             const std::optional<Scene> &unedited)
{
    if (!contentOf(file, path, unedited).path.isEmpty())
        return open(file, path, unedited); // Work on it goes into that file.
    const std::optional<DatedContent> begun = m_keeper.latestWorkOn(file);
    file.origin = originOf(file);
    open(file, path, unedited);
    if (begun)
        emit begunWorkFound(*begun);
}

void SceneOpener::openHandIn(const SceneFile &file)
{
    show({.scene = file.scene, .saved = file.scene, .title = file.title, .isHandIn = true},
         file.time);
}

void SceneOpener::resume(const Document::Content &content)
{
    show(content, std::nullopt);
    m_recovery.markSeen(recoveryCopyOf(content));
    if (content.draft)
        emit m_messages.galleryWanted("teachers");
}

void SceneOpener::show(const Document::Content &content, std::optional<double> time)
{
    const bool isFirst = m_document.content() == Document::Content();
    if (!isFirst)
        emit m_messages.outdated();
    if (content.isHandIn)
        emit m_messages.done(tr("A hand-in opens read-only. Save makes a copy of it"));
    m_instruments.reset();
    m_document.replace(content);
    if (isFirst)
        m_document.forgetUndoSteps();
    const Scene &scene = m_document.scene();
    m_playback.setPlaying(!time && !m_preferences.reducesMotion()
                          && !scene.classwork.step().paused);
    if (time)
        m_playback.seek(*time);
}

} // namespace pendula
