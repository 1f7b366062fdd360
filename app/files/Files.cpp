#include "app/files/Files.h"

#include "app/features/real/FilmFile.h"
#include "app/files/SceneLink.h"
#include "app/platform/System.h"
#include "app/platform/VideoDecoder.h"
#include "app/tables/Archive.h"
#include "app/text/Error.h"
#include "app/text/JsonText.h"
#include "app/text/Text.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>

namespace pendula {

SceneFile withFilmBeside(SceneFile file, const QString &path)
{
    trustPlaceOf(path);
    if (std::optional<Film> &film = file.scene.real.film; film && !isInReach(*film)) {
        Film beside = *film;
        beside.path = QFileInfo(path).absoluteDir().filePath(film->fileName());
        if (isInReach(beside))
            film = beside;
    }
    return file;
}

SceneFile readSceneFrom(QIODevice &device)
{
    if (!device.peek(4).startsWith("\x89PNG"))
        return parseScene(device.read(maxSceneBytes + 1));
    const QString text = QImageReader(&device, "png").text(sceneTextKey);
    if (text.isEmpty())
        throw InputError(
            Text::tr("this picture holds no scene; only a PNG exported by Pendula does"));
    SceneFile scene = parseScene(text.toUtf8());
    scene.isFromPicture = true;
    return scene;
}

SceneFile openScene(const QString &path)
{
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(file.errorString());
        return withFilmBeside(readSceneFrom(file), path);
    } catch (const InputError &error) {
        throw InputError(cannotOpenText(path, error.message()));
    }
}

bool looksLikeSceneFile(const QString &path)
{
    static const QStringList tables{"csv", "tsv",  "xlsx",  "xls",     "ods", "trk",
                                    "trz", "cmbl", "gambl", "phyphox", "cap", "zip"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    QFile file(path);
    return suffix == "pendula" || !file.open(QIODevice::ReadOnly) || file.peek(4) == "\x89PNG"
           || (!tables.contains(suffix) && !Archive::isIn(file)
               && looksLikeScene(decodeText(file.read(128'000))));
}

QString cannotOpenText(const QString &path, const QString &cause)
{
    return Text::tr("Cannot open %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

void writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    // A pipe or a device must be written to, and never replaced. /dev/stdout and its like may stand
    // for a log, to which the shell has been told to add.
    static const QRegularExpression descriptor(R"(^/(dev/std(out|err)|(dev|proc/\w+)/fd/\d+)$)");
    if (const QFileInfo existing(path);
        existing.exists()
        && (!existing.isFile() || existing.absoluteFilePath().contains(descriptor))) {
        QFile device(path);
        if (!device.open(existing.isFile() ? QIODevice::Append : QIODevice::WriteOnly))
            throwWriteError(device);
        write(device);
        if (!device.flush())
            throwWriteError(device);
        return;
    }
    replaceFile(path, write);
    deliverFile(path);
}

void writePng(QIODevice &device, const QImage &image)
{
    // Encoded in memory, since libpng prints a complaint of its own when a write fails.
    QBuffer png;
    if (QImageWriter writer(&png, "png"); !writer.write(image))
        throw Error(Text::tr("Cannot make the picture: %1").arg(writer.errorString()));
    writeAll(device, png.data());
}

void saveScene(const QString &path, const SceneFile &file)
{
    const QByteArray json = formatScene(file);
    if (json.size() > maxSceneBytes)
        throw Error(
            Text::tr("Cannot write %1: a scene may not pass 8 MB. Delete some trials").arg(path));
    writeFile(path, [&](QIODevice &device) { writeAll(device, json); });
}

} // namespace pendula
