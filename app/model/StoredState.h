#pragma once

#include "app/model/Workspace.h"

#include <QSettings>
#include <QThreadPool>
#include <QTimer>
#include <QWindow>

namespace pendula {

/// Lets the app reopen as it was left. It writes the user's settings soon after each change, so
/// a crash loses next to nothing. Only the interactive app makes one.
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
    void storeSoon();
    void store();

    Workspace &m_workspace;
    QWindow &m_window;
    std::unique_ptr<QSettings> m_settings;
    QTimer m_delay;
    QThreadPool m_writer; ///< A full notebook takes several frames to write.
};

} // namespace pendula
