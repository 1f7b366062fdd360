#pragma once

#include "app/io/SceneFile.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"

namespace pendula {

/// Tells the user how something that they asked for has ended.
class Notices : public QObject
{
    Q_OBJECT

signals:
    void done(const QString &message);
    void failed(const QString &message);
};

/// The models of one window. View models do not know each other, and meet here.
struct Workspace {
    Document document;
    Playback playback{document};
    Preferences preferences;
    Notices notices;

    /// Replaces the scene, and plays it; or pauses at the file's time, if it has one.
    /// `path` is where it was read from, if anywhere, and `saved` what is there, if that differs.
    void open(const SceneFile &file, const QString &path = {},
              const std::optional<Scene> &saved = {});
};

} // namespace pendula
