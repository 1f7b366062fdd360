#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/model/SettingsWriter.h"
#include "app/model/StoredScene.h"
#include "app/model/Workspace.h"

#include <QTimer>
#include <QWindow>

namespace pendula {

/// Lets the app reopen as it was left. It writes the user's settings at once after any work, and
/// soon after any other change, so a crash loses next to nothing. Only the interactive app makes
/// one.
///
/// Each running copy stores its scene in a place of its own, and takes the first that is free. Work
/// that is left in any other goes to the workspace's Recovery.
class StoredState : public QObject
{
public:
    /// `file` stands in for the user's own settings, in tests.
    StoredState(Workspace &workspace, QWindow &window, const QString &file = {});
    ~StoredState() override { storeForGood(); }

    /// Brings back the preferences, and the scene. If that is about to be replaced, it is brought
    /// back only when it has unsaved changes, which Undo can then still reach. After a start that
    /// died, the scene goes to Recovery instead.
    void restore(bool sceneWillBeReplaced);
    void keepUpToDate();
    /// Call once the window has been drawn.
    void noteFirstFrame();
    /// Writes at once, and waits for that, since the program is ending well.
    void storeForGood();

private:
    void claimAPlace();
    void restorePreferences();
    void restoreScene(bool sceneWillBeReplaced, bool lastStartDied);
    void collectAbandonedWork();

    void noteChange();
    void storeSoon();
    void store();
    void handOver();
    void noteWritten(bool hasWritten);
    [[nodiscard]] QVariantMap preferenceValues() const;

    Workspace &m_workspace;
    QWindow &m_window;
    Settings m_settings;
    std::optional<StoredScene> m_place;
    std::shared_ptr<SettingsWriter> m_writer;
    BackgroundJob m_writing;     ///< A full notebook takes several frames to write.
    QVariantMap m_stored;        ///< Preferences are written only when they differ from these.
    Document::Content m_content; ///< As last noted.
    int m_suspicion = 0;
    bool m_isKeepingUp = false;
    bool m_hasWritten = true;
    QTimer m_delay;
};

} // namespace pendula
