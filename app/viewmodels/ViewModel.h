#pragma once

#include "app/model/Workspace.h"
#include "app/scene/Error.h"
#include "app/scene/Hiding.h"

#include <QQmlListProperty>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// The base of the view models, which format what the models hold and forward what the user does.
/// They name it, and each other in properties, in full: qmllint 6.4 does not search namespaces.
class ViewModel : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ViewModel(Workspace &workspace, QObject *parent = nullptr)
        : QObject(parent), m_workspace(workspace)
    {
    }

protected:
    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] Document &document() const { return m_workspace.document; }
    [[nodiscard]] Playback &playback() const { return m_workspace.playback; }
    [[nodiscard]] Preferences &preferences() const { return m_workspace.preferences; }
    [[nodiscard]] const Scene &scene() const { return m_workspace.document.scene(); }
    [[nodiscard]] const Recording &recording() const { return m_workspace.playback.recording(); }

    /// One undo step that leaves the motion alone.
    void changeLook(const std::function<void(Scene &)> &change) const
    {
        Scene edited = scene();
        change(edited);
        document().edit(EditKind::Look, edited);
    }

    /// Empty if `work` goes well, and else the message of its InputError.
    static QString messageOf(const std::function<void()> &work)
    {
        try {
            work();
            return {};
        } catch (const InputError &error) {
            return error.message();
        }
    }

    /// The same, with a clause made into a sentence about `what`.
    static QString refusalOf(const QString &what, const std::function<void()> &work)
    {
        const QString clause = messageOf(work);
        return clause.isEmpty() ? clause : tr("%1: %2.").arg(what, clause);
    }

    /// Calls `slot` whenever the scene or a preference has changed.
    template <typename Receiver>
    void onSettingsChanged(void (Receiver::*slot)())
    {
        connect(&document(), &Document::sceneChanged, static_cast<Receiver *>(this), slot);
        connect(&preferences(), &Preferences::changed, static_cast<Receiver *>(this), slot);
    }

private:
    Workspace &m_workspace;
};

} // namespace pendula
