#include "app/features/marking/HandIns.h"

#include "app/files/Files.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QBuffer>
#include <QDirIterator>

#include <private/qzipreader_p.h>

namespace pendula {
namespace {

// A learning platform sends one zip of the class, in which a pupil's own zip may lie.
constexpr int deepestZip = 2;
constexpr int mostZipEntries = 10'000;
constexpr qint64 mostUnpackedBytes = 256LL * 1024 * 1024;

bool isLitter(const QString &path)
{
    static const QRegularExpression litter(
        R"((^|/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)");
    return path.contains(litter);
}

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

/// Empty if it cannot be unpacked.
QByteArray unpacked(const QZipReader &zip, const QString &name)
{
    // Qt lists a name decoded and tidied, but finds it only as it is stored.
    for (const QString &stored : {name, "./" + name, QString(name).replace(u'/', u'\\')}) {
        for (const QString &decoded : {stored, QString::fromLocal8Bit(stored.toUtf8())}) {
            if (QByteArray bytes = zip.fileData(decoded); !bytes.isEmpty())
                return bytes;
        }
    }
    return {};
}

/// Reads one file, with all that is packed in it.
class HandInReader
{
public:
    QList<HandIn> read(const QString &path, QIODevice &device, int depth)
    {
        if (device.peek(4) == "PK\3\4")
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
        const QZipReader zip(&device);
        QList<QZipReader::FileInfo> entries = zip.fileInfoList();
        if (entries.isEmpty())
            return {damaged(path, Text::tr("this zip is cut short, or cannot be read"))};
        if (entries.size() > mostZipEntries)
            return {damaged(
                path, Text::tr("this zip has more than %1 files. Unpack it").arg(mostZipEntries))};
        std::ranges::sort(entries, {}, [](const auto &entry) { return sortKeyOf(entry.filePath); });

        QList<HandIn> found;
        for (const QZipReader::FileInfo &entry : std::as_const(entries)) {
            // Some programs do not say that an entry is a folder.
            const auto liesInIt = [folder = QString(entry.filePath + u'/')](const auto &other) {
                return other.filePath.startsWith(folder);
            };
            const bool isFolder =
                entry.isDir || (entry.size == 0 && std::ranges::any_of(entries, liesInIt));
            if (!isFolder && !isLitter(entry.filePath))
                found << readEntry(path + u'/' + entry.filePath, zip, entry, depth);
        }
        // A document of an office program is a zip too, and its parts are of no interest.
        if (std::ranges::none_of(found,
                                 [](const HandIn &one) { return one.file || one.isDamaged; }))
            return {{.path = path, .cause = Text::tr("it holds no Pendula file")}};
        return found;
    }

    QList<HandIn> readEntry(const QString &path, const QZipReader &zip,
                            const QZipReader::FileInfo &entry, int depth)
    {
        const bool isZip = path.endsWith(".zip", Qt::CaseInsensitive);
        if (entry.size > maxSceneBytes && !isZip)
            return {{.path = path,
                     .cause = Text::tr("it is larger than 8 MB, the most that a scene may be"),
                     .isDamaged = isNamedAsScene(path)}};
        if (entry.size > m_bytesLeft)
            return {damaged(path, Text::tr("its zip holds more than 256 MB. Unpack that"))};
        QBuffer bytes;
        bytes.setData(unpacked(zip, entry.filePath));
        m_bytesLeft -= bytes.size();
        if (bytes.size() != entry.size)
            return {damaged(path, Text::tr("it cannot be unpacked here. Unpack its zip"))};
        bytes.open(QIODevice::ReadOnly);
        return read(path, bytes, depth);
    }

    qint64 m_bytesLeft = mostUnpackedBytes;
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
