#pragma once

#include "app/files/SceneFile.h"
#include "app/platform/Storage.h"

#include <QDateTime>
#include <QObject>

namespace pendula {

/// Work that was displaced before it reached a file. Each piece is an ordinary scene file on one
/// shelf, so any number of windows and computers can share that without a lock.
class Recovery : public QObject
{
    Q_OBJECT

public:
    static constexpr int keptDays = 30;

    /// Quietly is for what the user has saved, or has let go on purpose.
    enum class Telling { AsNews, Quietly };

    struct Entry {
        QString name;   ///< On the shelf.
        QDateTime time; ///< When it was last worked on.
        SceneFile file;
    };

    /// Until it has one, it keeps nothing.
    void setFolder(const QString &folder);

    /// Keeps a copy, and drops the oldest past those days or the shelf's capacity. If it cannot be
    /// written, this gives the reason, and the copy waits in memory.
    QString keep(const SceneFile &file, const QDateTime &time = QDateTime::currentDateTime(),
                 Telling telling = Telling::AsNews);
    /// Tries again to write what waits, and gives the reason if it cannot.
    QString writeWaiting();
    /// The latest first. A damaged one is left out.
    [[nodiscard]] QList<Entry> entries();
    void clear();

    /// Whether there is something that the user has not been told of.
    [[nodiscard]] bool hasNews() const;
    void markSeen();
    /// For that one alone.
    void markSeen(const SceneFile &file);

signals:
    void changed();
    /// The last chance to keep something before entries() answers.
    void aboutToList();

private:
    struct Waiting {
        Entry entry;
        Telling telling;
    };

    void write(const Waiting &waiting) const;
    /// The last to be kept first.
    [[nodiscard]] QList<Shelf::Item> items() const;
    void remove(const QString &name) const;
    void prune() const;

    std::optional<Shelf> m_shelf;
    QList<Waiting> m_waiting;
};

} // namespace pendula
