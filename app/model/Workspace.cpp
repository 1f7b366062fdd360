#include "app/model/Workspace.h"

#include <QFileInfo>

namespace pendula {

void Workspace::open(const SceneFile &file, const QString &path, const std::optional<Scene> &saved)
{
    const bool isFirst = document.content() == Document::Content();
    // Save must never write a scene over the picture that it came from.
    const QFileInfo source(path);
    const bool isSceneFile = !path.isEmpty() && !file.isFromPicture;
    document.replace({.scene = file.scene,
                      .saved = isSceneFile ? saved.value_or(file.scene) : file.scene,
                      .title = file.isFromPicture ? source.completeBaseName() : file.title,
                      .path = isSceneFile ? source.absoluteFilePath() : QString()});
    if (isFirst)
        document.forgetUndoSteps();
    if (!path.isEmpty())
        preferences.noteOpened(path);

    playback.setPlaying(!file.time);
    if (file.time)
        playback.seek(*file.time);
}

} // namespace pendula
