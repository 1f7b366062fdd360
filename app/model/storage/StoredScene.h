#pragma once

#include "app/model/storage/UnsavedWork.h"
#include "app/platform/Storage.h"

namespace pendula {

/// A place where one window keeps its open scene, and the lock that says that the window is still
/// there. The place is one item on a shelf, and so is written whole or not at all. A
/// SceneInSettings is read too, and stays until the place has been written anew.
class StoredScene
{
public:
    [[nodiscard]] static QByteArray format(const DatedContent &kept);
    /// Throws InputError.
    [[nodiscard]] static DatedContent parse(const QByteArray &item);

    /// `number` counts from 1.
    StoredScene(Settings &settings, int number);
    /// The numbers of all places that hold something.
    [[nodiscard]] static QList<int> numbersIn(const Settings &settings);

    /// It lasts as long as this does.
    PlaceLock::Claim claim() { return m_lock.claim(); }
    [[nodiscard]] int number() const { return m_number; }

    /// The latest first. There are two if an earlier release has used the place too.
    /// Throws InputError.
    [[nodiscard]] QList<DatedContent> read() const;
    /// Throws Error, and then leaves the place as it was.
    void write(const DatedContent &kept);
    void clear();
    /// Keeps what read() refuses where no scene is written over it, and says where. Throws Error.
    QString setAsideUnreadable();

    /// How likely it is that this scene keeps the app from starting; see StoredState.
    [[nodiscard]] int failedStartScore() const
    {
        return m_settings.value(key("suspicion")).toInt();
    }
    void setFailedStartScore(int score) { m_settings.setValue(key("suspicion"), score); }

private:
    [[nodiscard]] QString key(const char *name) const { return placeGroup(m_number) + u'/' + name; }
    /// As it is stored, and as the settings have it; either may be missing.
    [[nodiscard]] QByteArrayList items() const;

    Settings &m_settings;
    int m_number;
    Shelf m_shelf;
    PlaceLock m_lock;
};

} // namespace pendula
