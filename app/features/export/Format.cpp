#include "app/features/export/Format.h"

#include "app/features/export/Figure.h"

#include <QLocale>
#include <QPageSize>

namespace pendula {

QStringList formatSuffixes()
{
    return {"png", "svg", "pdf", "csv", "mp4", "gif"};
}

bool isVideo(Format format)
{
    return format == Format::Mp4 || format == Format::Gif;
}

bool isVector(Format format)
{
    return format == Format::Svg || format == Format::Pdf;
}

int largestPictureSide(Format format)
{
    return isVideo(format) ? 4096 : 8192;
}

QSize defaultPictureSize(Format format)
{
    if (isVector(format))
        return paperSize(Paper::A4, false);
    if (isVideo(format))
        return format == Format::Gif ? QSize(640, 480) : QSize(1280, 720);
    return FigureOptions().size;
}

Paper localPaper()
{
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
}

QSize paperSize(Paper paper, bool portrait)
{
    const QSize upright = QPageSize::sizePixels(
        paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter, FigureOptions().pixelsPerInch);
    return portrait ? upright : upright.transposed();
}

} // namespace pendula
