#include "app/features/export/Video.h"

#include "app/drawing/Ink.h"
#include "app/features/export/ChartPage.h"
#include "app/platform/VideoEncoder.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

int framesPerSecond(Format format)
{
    return format == Format::Gif ? 25 : 60; // A GIF's frames last whole hundredths of a second.
}

/// Gives the frame at a time in s. Times must rise; a copy goes on apart from its original.
using Frames = std::function<QImage(double time)>;

Frames filmOfSource(Export job, const std::function<void()> &stillBusy)
{
    frameSource(job, [&](double) { stillBusy(); });
    return [job = std::move(job), stillBusy](double time) {
        return sourcePage(job, time, [&](double) { stillBusy(); }).picture();
    };
}

Frames filmOfRun(Export job, const std::function<void()> &stillBusy)
{
    const auto onTheWay = [stillBusy](double, double) { stillBusy(); };
    runTo(job.recording, job.start, onTheWay);
    job.recording.clearedAt = job.start;

    // A rehearsal finds a framing that holds every frame.
    Figure figure(job.scene, job.figure, job.afterLiveEdits);
    Recording rehearsal = job.recording;
    figure.include(rehearsal, job.start, job.start);
    runTo(rehearsal, job.end, [&](double from, double to) {
        figure.include(rehearsal, from, to);
        stillBusy();
    });

    return [run = std::move(job.recording), figure, onTheWay, inks = std::vector<Ink>(),
            frame = QImage(job.figure.size, QImage::Format_RGB32)](double time) mutable {
        runTo(run, time, onTheWay);
        std::size_t curves = 0;
        QPainter painter(&frame);
        figure.paint(painter, run,
                     [&](QPainter &on, const Curve &curve, const Recording &recording) {
                         inks.resize(std::max(inks.size(), ++curves));
                         paintWithInk(inks[curves - 1], on, curve, recording);
                     });
        painter.end();
        return frame;
    };
}

} // namespace

QString videoWarning(Format format, QSize size)
{
    // H.264 counts blocks of 16 × 16 px. At our frame rate, their rate is the limit met first.
    constexpr int level51BlocksPerSecond = 983'040;
    const int blocks = ((size.width() + 15) / 16) * ((size.height() + 15) / 16);
    if (format != Format::Mp4 || blocks * framesPerSecond(format) <= level51BlocksPerSecond)
        return {};
    return Text::tr("This size is above H.264 level 5.1, so some phones, televisions and browsers "
                    "will not play the video. 2560 × 1440 is within it");
}

void writeVideo(QIODevice &device, Format format, Export job, const Progress &progress)
{
    if (const QString advice = missingEncoderText(); !advice.isEmpty())
        throw Error(advice);
    if (job.figure.background == FigureOptions::Background::Transparent)
        job.figure.background = FigureOptions::Background::Light;

    const double interval = job.scene.presentation.warp / framesPerSecond(format);
    double share = 0;
    const auto makeFilm = [&]() -> Clip::Film {
        const double start = job.start;
        const Frames film =
            (job.source ? filmOfSource : filmOfRun)(std::move(job), [&] { progress(share); });
        return [=](qint64 frame) { return film(start + static_cast<double>(frame) * interval); };
    };
    encodeVideo(device, {.form = format == Format::Gif ? VideoForm::Gif : VideoForm::Mp4,
                         .size = job.figure.size,
                         .framesPerSecond = framesPerSecond(format),
                         .frames = std::max(1LL, std::llround((job.end - job.start) / interval)),
                         .makeFilm = makeFilm,
                         .progress = [&](double done) { progress(share = done); }});
}

} // namespace pendula
