#include "app/io/Video.h"

#include "app/io/ChartPage.h"
#include "app/io/Ffmpeg.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QRegularExpression>

namespace pendula {
namespace {

int framesPerSecond(Format format)
{
    return format == Format::Gif ? 25 : 60; // A GIF's frames last whole hundredths of a second.
}

/// Gives the frame at a time in s. Times must rise; a copy goes on apart from its original.
using Film = std::function<QImage(double time)>;

Film filmOfSource(Export job, const std::function<void()> &stillBusy)
{
    return [job = std::move(job), stillBusy](double time) {
        return sourcePage(job, time, [&](double) { stillBusy(); }).picture();
    };
}

Film filmOfRun(Export job, const std::function<void()> &stillBusy)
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

/// Left to choose, an ffmpeg that lacks these two takes MPEG-4 part 2, which browsers do not play.
QStringList h264Options(QSize size, const std::function<void()> &stillBusy)
{
    const QString encoders = QString::fromUtf8(Ffmpeg({"-encoders"}, stillBusy).finish());
    // A row has flags, a name and a description, which may mention another encoder.
    const auto has = [&](const QString &name) {
        return encoders.contains(QRegularExpression("(?m)^ *\\S+ +" + name + "\\s"));
    };
    if (has("libx264"))
        return {"-c:v", "libx264"};
    if (has("libopenh264")) {
        // Its own bit rate is the same for every size, and blurs the larger ones.
        constexpr int pixelsPerBit = 10;
        const int bitRate =
            size.width() * size.height() * framesPerSecond(Format::Mp4) / pixelsPerBit;
        return {"-c:v", "libopenh264", "-b:v", QString::number(bitRate)};
    }
    throw Error(Text::tr("This ffmpeg cannot make an MP4 that browsers play: it has neither "
                         "libx264 nor libopenh264. Install one that has, or export a GIF"));
}

QStringList mp4Options(QSize size, const std::function<void()> &stillBusy)
{
    // Players expect yuv420p, which needs even sides. Unless told, ffmpeg converts by BT.601, and
    // players guess the matrix from the size.
    const QString filters =
        "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    return h264Options(size, stillBusy)
           + QStringList{"-vf", filters, "-movflags", "+faststart", "-f", "mp4"};
}

/// ffmpeg's arguments to read frames from its standard input, and write them to `output`. It never
/// sees the user's file name, so no name can be mistaken for an option.
QStringList ffmpegArguments(Format format, QSize size, const QStringList &options,
                            const ScratchFile &output)
{
    const QString input = "-y -f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3 -i -";
    return input.arg(size.width()).arg(size.height()).arg(framesPerSecond(format)).split(u' ')
           + options + QStringList(output.url());
}

} // namespace

QString missingFfmpegText()
{
    if (!ffmpegPath().isEmpty())
        return {};
    return Text::tr(
        "Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install "
        "ffmpeg. For other systems, see ffmpeg.org/download.html");
}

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
    if (const QString advice = missingFfmpegText(); !advice.isEmpty())
        throw Error(advice);
    if (job.figure.background == FigureOptions::Background::Transparent)
        job.figure.background = FigureOptions::Background::Light;

    const QSize size = job.figure.size;
    const double start = job.start;
    const double interval = job.scene.warp / framesPerSecond(format);
    const auto frames = std::max(1LL, std::llround((job.end - start) / interval));
    const auto framesToDraw = static_cast<double>(format == Format::Gif ? 2 * frames : frames);
    double framesDrawn = 0;
    const auto stillBusy = [&] { progress(framesDrawn / framesToDraw); };

    const auto encode = [&](const Film &film, const QStringList &options,
                            const ScratchFile &output) {
        Ffmpeg ffmpeg(ffmpegArguments(format, size, options, output), stillBusy);
        for (long long index = 0; index < frames; ++index) {
            const QImage frame = film(start + static_cast<double>(index) * interval);
            ffmpeg.feed({frame.constBits(), frame.sizeInBytes()});
            ++framesDrawn;
        }
        ffmpeg.finish();
    };
    const auto makeFilm = job.source ? filmOfSource : filmOfRun;

    ScratchFile video;
    if (format == Format::Gif) {
        // The colours must be chosen before the first frame is written. To do both in one pass,
        // ffmpeg would keep every frame, so they are drawn twice.
        const Film film = makeFilm(std::move(job), stillBusy);
        const ScratchFile palette;
        encode(Film(film), {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"}, palette);
        encode(film, {"-i", palette.url(), "-lavfi", "paletteuse=dither=none", "-f", "gif"}, video);
    } else {
        const QStringList options = mp4Options(size, stillBusy); // It may refuse, so it is first.
        encode(makeFilm(std::move(job), stillBusy), options, video);
    }
    video.copyTo(device);
}

} // namespace pendula
