#include "app/io/Export.h"

#include "app/io/ChartPage.h"
#include "app/io/Files.h"
#include "app/io/Video.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Error.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pendula {
namespace {

constexpr int pixelsPerInch = 96;

/// Draws the moment at the end. `device` must be of the figure's size.
void paintStill(QPaintDevice &device, Export &job, const CurvePainter &paintCurve,
                const Progress &progress)
{
    runTo(job.recording, job.end, [&](double, double to) { progress(0.6 * to / job.end); });
    Scene scene = job.scene;
    if (job.wholeRun) {
        scene.look.persistence = History::keptSeconds;
        job.recording.clearedAt = 0;
    }
    Figure figure(scene, job.figure, job.afterLiveEdits);
    figure.include(job.recording, job.recording.trailStart(scene.look.persistence), job.end);
    progress(0.6);
    QPainter painter(&device);
    figure.paint(painter, job.recording, paintCurve);
    progress(0.8);
}

QByteArray renderVectors(Format format, Export &job, const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QSize size = job.figure.size;
    if (format == Format::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(pixelsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        // Never the caption: Qt 6.4 writes these two without escaping them.
        svg.setTitle("Pendula");
        svg.setDescription(modeText(job.scene.a.chain.links).toHtmlEscaped());
        paintStill(svg, job, paintAsVectors, progress);
    } else {
        QPdfWriter pdf(&buffer);
        setUpPdf(pdf, size, job.figure.caption);
        paintStill(pdf, job, paintAsVectors, progress);
    }
    return buffer.data();
}

} // namespace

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
        paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter, pixelsPerInch);
    return portrait ? upright : upright.transposed();
}

void setUpPdf(QPdfWriter &pdf, QSize size, const QString &title)
{
    const bool portrait = size.height() >= size.width();
    const QPageSize page(QSizeF(portrait ? size : size.transposed()) / pixelsPerInch,
                         QPageSize::Inch);
    pdf.setPageLayout({page, portrait ? QPageLayout::Portrait : QPageLayout::Landscape, {}});
    pdf.setResolution(pixelsPerInch);
    pdf.setCreator("Pendula");
    pdf.setTitle(title);
}

bool Export::restoresMoment() const
{
    return !afterLiveEdits && end <= parameter("stop").valid.max;
}

void runTo(Recording &recording, double time, const std::function<void(double, double)> &onTheWay)
{
    constexpr double stride = 0.25; // s; short enough for a cancel to be noticed soon.
    if (time < recording.present.time())
        recording.present = recording.history.checkpointAt(time);
    while (recording.present.time() < time) {
        const double from = recording.present.time();
        const double to = std::min(time, (std::floor(from / stride) + 1) * stride);
        const Batch batch = record(recording.resumePoint(to), to);
        if (batch.failure)
            throw Error(failureText(batch.end, *batch.failure));
        recording.append(batch);
        onTheWay(from, to);
    }
}

ChartPage sourcePage(const Export &job, double time, const Progress &progress)
{
    return {job.source->chart(time, ChartPage::plotSizeFor(job.figure), progress), job.scene,
            job.figure};
}

QImage renderPicture(Export job, const Progress &progress)
{
    if (job.source)
        return sourcePage(job, job.end, progress).picture();
    const bool transparent = job.figure.background == FigureOptions::Background::Transparent;
    QImage image(job.figure.size,
                 transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of that size"));
    image.fill(0);
    paintStill(image, job, paintAsInk, progress);
    job.scene.notebook.trials.clear(); // A picture is passed on more freely than a pupil's notes.
    job.scene.progress.replies.clear();
    image.setText(sceneTextKey,
                  formatScene({.scene = job.scene, .time = job.restoresMoment() ? job.end : 0}));
    return image;
}

void writeExport(QIODevice &device, Format format, Export job, const Progress &progress)
{
    if (format == Format::Png) {
        writePng(device, renderPicture(std::move(job), progress));
    } else if (job.source && isVector(format)) {
        sourcePage(job, job.end, progress).write(device, format);
    } else if (job.source && format == Format::Csv) {
        job.source->table(device, job.end, job.csvStyle, progress);
    } else if (isVector(format)) {
        writeAll(device, renderVectors(format, job, progress));
    } else if (isVideo(format)) {
        writeVideo(device, format, std::move(job), progress);
    } else {
        const Player player = [&](double time) -> const Simulation & {
            runTo(job.recording, time, [&](double, double to) {
                progress(std::max(0.0, to - job.start) / (job.end - job.start));
            });
            return job.recording.present;
        };
        writeCsv(device, job.scene, player, {job.start, job.end, job.csvInterval}, job.csvStyle);
    }
    progress(1);
}

} // namespace pendula
