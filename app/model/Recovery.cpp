#include "app/model/Recovery.h"

#include "app/io/Files.h"
#include "app/scene/Error.h"

#include <QCryptographicHash>

namespace pendula {
namespace {

// A file is called SECONDS-HASH.pendula: when it was last worked on, and what it holds. Its own
// time is when it was kept, so that work left over the holidays gets its thirty days too.
// An empty file beside it, with this suffix added, says that the user has not been told of it.
constexpr QLatin1StringView newsSuffix(".new");

void removeKept(const QString &path)
{
    QFile::remove(path);
    QFile::remove(path + newsSuffix);
}

} // namespace

void Recovery::setFolder(const QString &folder)
{
    m_folder = QDir(folder);
    prune();
    emit changed();
}

void Recovery::keep(const SceneFile &file, const QDateTime &time)
{
    if (!m_folder)
        return;
    const QByteArray json = formatScene(file);
    const QString ending =
        u'-' + QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex().left(16)
        + ".pendula";
    const QString path = m_folder->filePath(QString::number(time.toSecsSinceEpoch()) + ending);
    m_folder->mkpath(".");
    writeFile(path, [&](QIODevice &device) { writeAll(device, json); });
    writeFile(path + newsSuffix, [](QIODevice &) {});
    for (const QFileInfo &other : files()) {
        if (other.fileName().endsWith(ending) && other.filePath() != path)
            removeKept(other.filePath());
    }
    prune();
    emit changed();
}

QList<Recovery::Entry> Recovery::entries()
{
    emit aboutToList();
    QList<Entry> readable;
    for (const QFileInfo &file : files()) {
        try {
            const SceneFile scene = openScene(file.filePath());
            const qint64 seconds = file.fileName().section(u'-', 0, 0).toLongLong();
            readable << Entry{file.filePath(), QDateTime::fromSecsSinceEpoch(seconds), scene};
        } catch (const InputError &) {
            continue; // It may be a newer Pendula's, and so stays where it is.
        }
    }
    std::ranges::stable_sort(readable, std::greater(), &Entry::time);
    return readable;
}

void Recovery::clear()
{
    for (const QFileInfo &file : files())
        removeKept(file.filePath());
    emit changed();
}

bool Recovery::hasNews() const
{
    return m_folder && !m_folder->entryList({u'*' + newsSuffix}, QDir::Files).isEmpty();
}

void Recovery::markSeen()
{
    for (const QFileInfo &file : files())
        QFile::remove(file.filePath() + newsSuffix);
    emit changed();
}

QFileInfoList Recovery::files() const
{
    return m_folder ? m_folder->entryInfoList({"*-*.pendula"}, QDir::Files, QDir::Time)
                    : QFileInfoList();
}

void Recovery::prune() const
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-keptDays);
    qint64 bytes = 0;
    for (const QFileInfo &file : files()) {
        bytes += file.size();
        if (bytes > keptBytes || file.lastModified() < oldest)
            removeKept(file.filePath());
    }
}

} // namespace pendula
