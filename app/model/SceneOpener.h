#pragma once

#include "app/model/Preferences.h"
#include "app/model/stage/Instruments.h"
#include "app/model/storage/WorkKeeper.h"

namespace pendula {

/// Replaces the open scene, and starts its run.
class SceneOpener : public QObject
{
    Q_OBJECT

public:
    SceneOpener(Document &document, Playback &playback, Preferences &preferences,
                Instruments &instruments, Recovery &recovery, WorkKeeper &keeper,
                Messages &messages)
        : m_document(document), m_playback(playback), m_preferences(preferences),
          m_instruments(instruments), m_recovery(recovery), m_keeper(keeper), m_messages(messages)
    {
    }

    /// Replaces the scene, and plays it; or pauses at the file's time, if it has one.
    /// The arguments are as for contentOf().
    void open(const SceneFile &file, const QString &path = {},
              const std::optional<Scene> &unedited = {});
    /// Does the same for what a teacher may have given to a class, such as a link. If work on it
    /// has been begun here, in any window, it then offers the latest.
    void openShared(SceneFile file, const QString &path = {},
                    const std::optional<Scene> &unedited = {});
    /// Opens a pupil's work so that nothing can change its file.
    void openHandIn(const SceneFile &file);
    /// Opens work that was open before.
    void resume(const Document::Content &content);

signals:
    /// What has just been opened blank was worked on before.
    void begunWorkFound(const pendula::DatedContent &work);

private:
    void show(const Document::Content &content, std::optional<double> time);

    Document &m_document;
    Playback &m_playback;
    Preferences &m_preferences;
    Instruments &m_instruments;
    Recovery &m_recovery;
    WorkKeeper &m_keeper;
    Messages &m_messages;
};

} // namespace pendula
