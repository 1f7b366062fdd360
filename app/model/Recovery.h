#pragma once

#include "app/io/SceneFile.h"

#include <QDateTime>
#include <QDir>
#include <QObject>

namespace pendula {

/// Work that was displaced before it reached a file. Each piece is an ordinary scene file in one
/// folder, so any number of windows and computers can share that without a lock.
class Recovery : public QObject
{
    Q_OBJECT

public:
    static constexpr int keptDays = 30;
    static constexpr qint64 keptBytes = 100LL * 1000 * 1000;

    struct Entry {
        QString path;
        QDateTime time; ///< When it was last worked on.
        SceneFile file;
    };

    /// Until it has one, it keeps nothing.
    void setFolder(const QString &folder);

    /// Keeps a copy, and drops the oldest past the limits. Throws Error.
    void keep(const SceneFile &file, const QDateTime &time = QDateTime::currentDateTime());
    /// The latest first. A damaged one is left out.
    [[nodiscard]] QList<Entry> entries();
    void clear();

    /// Whether there is something that the user has not been told of.
    [[nodiscard]] bool hasNews() const;
    void markSeen();

signals:
    void changed();
    /// The last chance to keep something before entries() answers.
    void aboutToList();

private:
    /// The last to be kept first.
    [[nodiscard]] QFileInfoList files() const;
    void prune() const;

    std::optional<QDir> m_folder;
};

} // namespace pendula
