#include "app/features/marking/HandIns.h"

#include "app/files/Files.h"
#include "app/tables/Archive.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QBuffer>
#include <QDirIterator>

namespace pendula {
namespace {

// A learning platform sends one zip of the class, in which a pupil's own zip may lie.
constexpr int deepestZip = 2;

/// So that "Ana" comes before "Ana (1)", wherever the suffix stands.
QString sortKeyOf(const QString &path)
{
    return path.toLower().remove(".pendula");
}

bool isNamedAsScene(const QString &path)
{
    return QFileInfo(path).fileName().contains(".pendula", Qt::CaseInsensitive);
}

HandIn damaged(const QString &path, const QString &cause)
{
    return {.path = path, .cause = cause, .isDamaged = true};
}

/// Reads one file, with all that is packed in it.
class HandInReader
{
public:
    QList<HandIn> read(const QString &path, QIODevice &device, int depth)
    {
        if (Archive::isIn(device))
            return readZip(path, device, depth + 1);
        const bool isMeant = isNamedAsScene(path) || device.peek(1000).contains("pendula-scene");
        try {
            if (isMeant || device.size() <= maxSceneBytes)
                return {{path, std::make_shared<const SceneFile>(readSceneFrom(device))}};
        } catch (const InputError &error) {
            if (isMeant)
                return {damaged(path, error.message())};
        }
        return {{.path = path, .cause = Text::tr("it is no Pendula file")}};
    }

private:
    QList<HandIn> readZip(const QString &path, QIODevice &device, int depth)
    {
        if (depth > deepestZip)
            return {damaged(path, Text::tr("it is a zip within two others. Unpack it"))};
        QList<HandIn> found;
        try {
            const Archive zip(device);
            QList<Archive::Entry> entries = zip.entries();
            std::ranges::sort(entries, {}, [](const auto &entry) { return sortKeyOf(entry.path); });
            for (const Archive::Entry &entry : std::as_const(entries))
                found << readEntry(path + u'/' + entry.path, zip, entry, depth);
        } catch (const InputError &error) {
            return {damaged(path, error.message())};
        }
        // A document of an office program is a zip too, and its parts are of no interest.
        if (std::ranges::none_of(found,
                                 [](const HandIn &one) { return one.file || one.isDamaged; }))
            return {{.path = path, .cause = Text::tr("it holds no Pendula file")}};
        return found;
    }

    QList<HandIn> readEntry(const QString &path, const Archive &zip, const Archive::Entry &entry,
                            int depth)
    {
        const bool isZip = path.endsWith(".zip", Qt::CaseInsensitive);
        if (entry.size > maxSceneBytes && !isZip)
            return {{.path = path,
                     .cause = Text::tr("it is larger than 8 MB, the most that a scene may be"),
                     .isDamaged = isNamedAsScene(path)}};
        if (entry.size > m_bytesLeft)
            return {damaged(path, Text::tr("its zip holds more than 256 MB. Unpack that"))};
        QBuffer bytes;
        m_bytesLeft -= entry.size;
        try {
            bytes.setData(zip.read(entry));
        } catch (const InputError &error) {
            return {damaged(path, error.message())};
        }
        bytes.open(QIODevice::ReadOnly);
        return read(path, bytes, depth);
    }

    qint64 m_bytesLeft = Archive::mostUnpackedBytes;
};

} // namespace

QStringList handInsAt(const QStringList &paths)
{
    constexpr QDir::Filters all = QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
    QStringList files;
    for (const QString &path : paths) {
        QStringList found;
        for (QDirIterator entry(path, all, QDirIterator::Subdirectories); entry.hasNext();) {
            // A folder that cannot be searched gets a row too.
            const QFileInfo file(entry.next());
            if ((file.isFile() || !file.isReadable()) && !isLitter(file.filePath()))
                found << file.filePath();
        }
        std::ranges::sort(found, {},
                          [](const QString &file) { return std::pair(sortKeyOf(file), file); });
        files << (QFileInfo(path).isDir() ? found : QStringList(path));
    }
    files.removeDuplicates();
    return files;
}

QList<HandIn> readHandIns(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {damaged(path, file.errorString())};
    return HandInReader().read(path, file, 0);
}

} // namespace pendula
