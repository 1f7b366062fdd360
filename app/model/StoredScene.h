#pragma once

#include "app/model/Document.h"
#include "app/platform/Storage.h"

namespace pendula {

/// A place in the user's settings where one window keeps its open scene, and the lock that says
/// that the window is still there.
class StoredScene
{
public:
    /// `number` counts from 1.
    StoredScene(Settings &settings, int number);
    /// The numbers of all places that hold something.
    [[nodiscard]] static QList<int> numbersIn(const Settings &settings);

    /// It lasts as long as this does.
    PlaceLock::Claim claim() { return m_lock.claim(); }
    [[nodiscard]] int number() const { return m_number; }

    /// None if the place is empty. Throws InputError.
    [[nodiscard]] std::optional<Document::Content> read() const;
    void write(const Document::Content &content);
    /// When it was written.
    [[nodiscard]] QDateTime time() const;
    void clear();
    /// Keeps what read() refuses under a key that is never written over by a scene.
    void setAsideUnreadable();

    /// How likely it is that this scene keeps the app from starting; see StoredState.
    [[nodiscard]] int suspicion() const { return m_settings.value(key("suspicion")).toInt(); }
    void setSuspicion(int suspicion) { m_settings.setValue(key("suspicion"), suspicion); }

private:
    [[nodiscard]] QString key(const char *name) const { return placeGroup(m_number) + u'/' + name; }
    [[nodiscard]] QString text(const char *name) const;

    Settings &m_settings;
    int m_number;
    PlaceLock m_lock;
};

} // namespace pendula
