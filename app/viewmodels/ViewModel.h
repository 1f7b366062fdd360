#pragma once

#include "app/model/Document.h"
#include "app/model/Preferences.h"
#include "app/scene/Hiding.h"
#include "app/text/Error.h"
#include "app/text/Lists.h"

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
    ViewModel(Document &document, Preferences &preferences, QObject *parent)
        : QObject(parent), m_document(document), m_preferences(preferences)
    {
    }

protected:
    [[nodiscard]] Document &document() const { return m_document; }
    [[nodiscard]] Preferences &preferences() const { return m_preferences; }
    [[nodiscard]] const Scene &scene() const { return m_document.scene(); }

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

    /// Works as messageOf does, and makes its clause into a sentence about `what`.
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
    Document &m_document;
    Preferences &m_preferences;
};

} // namespace pendula
