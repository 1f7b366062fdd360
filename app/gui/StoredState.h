#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/model/Workspace.h"
#include "app/model/storage/SettingsWriter.h"
#include "app/model/storage/StoredScene.h"

#include <QTimer>
#include <QWindow>

namespace pendula {

/// Lets the app reopen as it was left. It stores at once after any work, and soon after any other
/// change, so a crash loses next to nothing. Only the interactive app makes one.
///
/// Each running copy stores its scene in a place of its own, and takes the one that was last
/// used, or else the first that is free. Work
/// that is left in any other goes to the workspace's Recovery. A place is not written while
/// Recovery has yet to write what was displaced, since it may hold the only copy.
class StoredState : public QObject
{
public:
    /// `file` stands in for the user's own settings, in tests.
    StoredState(Workspace &workspace, QWindow &window, const QString &file = {});
    ~StoredState() override;

    /// Brings back the preferences, and the scene. If that is about to be replaced, it is brought
    /// back only when it has unsaved changes, which Undo can then still reach. After a start that
    /// died, the scene goes to Recovery instead. A hand-in does not come back.
    void restore(bool sceneWillBeReplaced);
    void keepUpToDate();
    /// Call once the window has been drawn.
    void noteFirstFrame();
    /// Writes at once, and waits for that, since the program is ending well.
    void storeForGood();

private:
    using Claim = PlaceLock::Claim;

    void claimAPlace();
    /// With no room for a lock, a place is used without one. Later there may be room, and another
    /// window may have been the first to find that.
    void renewClaim();
    /// It is the one that a start takes, as no other window was there before it.
    [[nodiscard]] bool hasFirstPlace() const { return m_hasFirstChoice && m_claim == Claim::Ours; }
    void restorePreferences();
    void restoreScene(bool sceneWillBeReplaced, bool lastStartDied);
    /// Empty if there is none, or none that can be read.
    [[nodiscard]] QList<DatedContent> readOwnPlace();
    /// True if whatever work it has is safe.
    bool collect(const DatedContent &kept);
    void collectAbandonedWork();
    /// Those of the windows that are open, as far as they have stored them.
    [[nodiscard]] QList<DatedContent> otherContents();

    void noteChange();
    void storeSoon();
    void store();
    /// Gives the reason if the scene has to be left out.
    QString handOver();
    void noteWritten(const QString &trouble);
    [[nodiscard]] QVariantMap preferenceValues() const;

    Workspace &m_workspace;
    QWindow &m_window;
    QString m_file;
    Settings m_settings;
    std::optional<StoredScene> m_place;
    Claim m_claim = Claim::Impossible;
    std::shared_ptr<SettingsWriter> m_writer;
    BackgroundJob m_writing;     ///< A full notebook takes several frames to write.
    QVariantMap m_stored;        ///< Preferences are written only when they differ from these.
    Document::Content m_content; ///< As last noted.
    int m_failedStartScore = 0;
    bool m_hasFirstChoice = true;
    bool m_isUsed = false; ///< It has more than the scene of a first start.
    bool m_isKeepingUp = false;
    bool m_hasWritten = true;
    QTimer m_delay;
};

} // namespace pendula
