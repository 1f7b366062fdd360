#pragma once

#include "app/model/Workspace.h"

#include <QLockFile>
#include <QSettings>
#include <QThreadPool>
#include <QTimer>
#include <QWindow>

namespace pendula {

/// Lets the app reopen as it was left. It writes the user's settings soon after each change, so
/// a crash loses next to nothing. Only the interactive app makes one.
///
/// Each running copy stores its scene in a place of its own. Only the first place is read at every
/// start, so in a later copy, or where nothing can be written, quitting asks about unsaved work.
class StoredState : public QObject
{
public:
    /// `file` stands in for the user's own settings, in tests.
    StoredState(Workspace &workspace, QWindow &window, const QString &file = {});
    ~StoredState() override;

    /// Brings back the preferences, and the scene. If that is about to be replaced, it is brought
    /// back only when it is unsaved work, which Undo can then still reach.
    void restore(bool sceneWillBeReplaced);
    void keepUpToDate();

private:
    void restoreScene(bool sceneWillBeReplaced);
    void claimAPlace();
    void storeSoon();
    void store();
    [[nodiscard]] QVariantMap preferenceValues() const;

    Workspace &m_workspace;
    QWindow &m_window;
    std::unique_ptr<QSettings> m_settings;
    std::optional<QLockFile> m_claim;
    QString m_place = "scene"; ///< The group of keys that holds this copy's scene.
    QVariantMap m_stored;      ///< Preferences are written only when they differ from these.
    QTimer m_delay;
    QThreadPool m_writer; ///< A full notebook takes several frames to write.
};

} // namespace pendula
