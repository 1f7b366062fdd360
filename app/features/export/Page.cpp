#include "app/features/export/Page.h"

#include "app/drawing/SvgText.h"
#include "app/features/classwork/HandOut.h"
#include "app/files/Files.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pendula {
namespace {

constexpr double millimetresPerInch = 25.4;
constexpr double smallestReadableFont = 6; // pt

double largestFontSize(FigureOptions options)
{
    // The least px of a sketch, long side first, in which its parts and their words can be laid
    // out.
    const QSizeF least =
        options.view == FigureOptions::View::All ? QSizeF(640, 440) : QSizeF(300, 240);
    const auto [shortSide, longSide] = std::minmax({options.size.width(), options.size.height()});
    options.fontSize = 1;
    return std::min(longSide / least.width(), shortSide / least.height()) / options.sketchScale();
}

QByteArray svgOf(const Page &page)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(page.pixelsPerInch);
    svg.setSize(page.size);
    svg.setViewBox(QRect({}, page.size));
    svg.setTitle("Pendula");
    svg.setDescription(page.description.toHtmlEscaped()); // Qt 6.4 does not escape it.
    QPainter painter(&svg);
    page.paint(painter, true);
    painter.end();
    return withSvgTexts(buffer.data());
}

QByteArray pdfOf(const Page &page)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    setUpPdf(pdf, page.size, page.title, page.pixelsPerInch);
    QPainter painter(&pdf);
    page.paint(painter, true);
    painter.end();
    return buffer.data();
}

} // namespace

void setSizeInMillimetres(FigureOptions &options, QSizeF millimetres)
{
    // One column of a journal is under 90 mm wide, and its figures have text of 8 pt.
    const double usualFontSize = std::min(millimetres.width(), millimetres.height()) < 90 ? 8 : 9;
    options.pixelsPerInch = 300;
    options.size = (millimetres / millimetresPerInch * options.pixelsPerInch).toSize();
    options.fontSize = std::min(usualFontSize, largestFontSize(options));
}

void setFontSize(FigureOptions &options, double points)
{
    if (points > largestFontSize(options))
        throw InputError(Text::tr("A picture of this size has room for a font of %1 pt at most.")
                             .arg(settingText(std::floor(10 * largestFontSize(options)) / 10)));
    options.fontSize = points;
}

QString smallTextWarning(const FigureOptions &options)
{
    if (options.fontSize == 0 || options.fontSize >= smallestReadableFont)
        return {};
    return Text::tr("Its text is %1 pt, which is hard to read in print. A larger picture, or one "
                    "that shows less, has room for more")
        .arg(fixedText(options.fontSize, 1));
}

void setUpPdf(QPdfWriter &pdf, QSize size, const QString &title, int pixelsPerInch)
{
    const bool portrait = size.height() >= size.width();
    const QPageSize page(QSizeF(portrait ? size : size.transposed()) / pixelsPerInch,
                         QPageSize::Inch, {},
                         pixelsPerInch == 96 ? QPageSize::FuzzyMatch : QPageSize::ExactMatch);
    pdf.setPageLayout({page, portrait ? QPageLayout::Portrait : QPageLayout::Landscape, {}});
    pdf.setResolution(pixelsPerInch);
    pdf.setCreator("Pendula");
    pdf.setTitle(title);
}

QImage Page::picture() const
{
    QImage image(size, isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of that size"));
    image.fill(0);
    QPainter painter(&image);
    paint(painter, false);
    painter.end();
    image.setDotsPerMeterX(qRound(1000 * pixelsPerInch / millimetresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.setText(sceneTextKey, formatScene({.scene = forPassingOn(scene), .time = time}));
    return image;
}

void Page::write(QIODevice &device, Format format) const
{
    if (format == Format::Png)
        writePng(device, picture());
    else
        writeAll(device, format == Format::Svg ? svgOf(*this) : pdfOf(*this));
}

} // namespace pendula
