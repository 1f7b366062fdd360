#include "app/platform/WholeFile.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_LINUX
#include <csignal>
#include <unistd.h>
#endif

namespace pendula {
namespace {

QString cannotWriteText(const QString &path, const QString &cause)
{
    return path.isEmpty()
               ? Text::tr("Cannot write: %1").arg(cause)
               : Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace

void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
#ifdef Q_OS_LINUX
    std::signal(SIGXFSZ, SIG_IGN); // A limit on a file's size is then an error, and not the end.
#endif
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        if (const QFileInfo folder(QFileInfo(path).path()); folder.isDir() && !folder.isWritable())
            throw Error(cannotWriteText(
                path, Text::tr("its folder takes no new file. Choose another folder")));
        throwWriteError(file);
    }
    write(file);
    // Committing does the next two as well, but Qt 6.4 goes on when they fail.
    if (!file.flush())
        throwWriteError(file);
#ifdef Q_OS_LINUX
    // A file server may tell of a full disk no sooner than this.
    if (fdatasync(file.handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO))
        throw Error(cannotWriteText(path, qt_error_string(errno)));
#endif
    if (!file.commit())
        throwWriteError(file);
}

void writeAll(QIODevice &device, QByteArrayView bytes)
{
    if (device.write(bytes.data(), bytes.size()) != bytes.size())
        throwWriteError(device);
}

void throwWriteError(const QIODevice &device)
{
    const auto *file = qobject_cast<const QFileDevice *>(&device);
    // Qt has no cause for a write that was taken only in part.
    const bool hasCause = device.errorString() != QFile().errorString();
    throw Error(cannotWriteText(file ? file->fileName() : QString(),
                                hasCause ? device.errorString() : Text::tr("the disk is full")));
}

} // namespace pendula
