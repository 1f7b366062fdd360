#include "app/features/real/FilmFile.h"

#include "app/platform/VideoDecoder.h"

#include <QCryptographicHash>
#include <QFile>

namespace pendula {

QString digestOfVideo(const QString &path)
{
    // Stored scenes rest on this recipe, and resources/web/host.js hands over just so much.
    constexpr qint64 startBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QCryptographicHash::hash(file.read(startBytes), QCryptographicHash::Sha256)
        .left(8)
        .toHex();
}

bool isInReach(const Film &film)
{
    return isVideoInReach(film.path)
           && (film.digest.isEmpty() || film.digest == digestOfVideo(film.path));
}

} // namespace pendula
