#include "app/platform/VideoEncoder.h"

#include "app/platform/desktop/Ffmpeg.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QRegularExpression>

namespace pendula {
namespace {

/// Left to choose, an ffmpeg that lacks these two takes MPEG-4 part 2, which browsers do not play.
QStringList h264Options(const Clip &clip, const std::function<void()> &stillBusy)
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
            clip.size.width() * clip.size.height() * clip.framesPerSecond / pixelsPerBit;
        return {"-c:v", "libopenh264", "-b:v", QString::number(bitRate)};
    }
    throw Error(Text::tr("This ffmpeg cannot make an MP4 that browsers play: it has neither "
                         "libx264 nor libopenh264. Install one that has, or export a GIF"));
}

QStringList mp4Options(const Clip &clip, const std::function<void()> &stillBusy)
{
    // Players expect yuv420p, which needs even sides. Unless told, ffmpeg converts by BT.601, and
    // players guess the matrix from the size.
    const QString filters =
        "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    return h264Options(clip, stillBusy)
           + QStringList{"-vf", filters, "-movflags", "+faststart", "-f", "mp4"};
}

/// ffmpeg's arguments to read frames from its standard input, and write them to `output`. It never
/// sees the user's file name, so no name can be mistaken for an option.
QStringList ffmpegArguments(const Clip &clip, const QStringList &options, const ScratchFile &output)
{
    const QString input = "-y -f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3 -i -";
    return input.arg(clip.size.width())
               .arg(clip.size.height())
               .arg(clip.framesPerSecond)
               .split(u' ')
           + options + QStringList(output.url());
}

} // namespace

bool offersVideo(VideoForm /*form*/)
{
    return true;
}

QString missingEncoderText()
{
    if (!ffmpegPath().isEmpty())
        return {};
    if (QSysInfo::kernelType() == "winnt")
        return Text::tr(
            "Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put "
            "ffmpeg.exe beside pendula.exe or on the PATH");
    return Text::tr(
        "Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install "
        "ffmpeg. For other systems, see ffmpeg.org/download.html");
}

void encodeVideo(QIODevice &device, const Clip &clip)
{
    const auto framesToDraw =
        static_cast<double>(clip.frames * (clip.form == VideoForm::Gif ? 2 : 1));
    double framesDrawn = 0;
    const auto stillBusy = [&] { clip.progress(framesDrawn / framesToDraw); };

    const auto encode = [&](const Clip::Film &film, const QStringList &options,
                            const ScratchFile &output) {
        Ffmpeg ffmpeg(ffmpegArguments(clip, options, output), stillBusy);
        for (qint64 index = 0; index < clip.frames; ++index) {
            const QImage frame = film(index);
            ffmpeg.feed({frame.constBits(), frame.sizeInBytes()});
            ++framesDrawn;
        }
        ffmpeg.finish();
    };

    ScratchFile video;
    if (clip.form == VideoForm::Gif) {
        // The colours must be chosen before the first frame is written. To do both in one pass,
        // ffmpeg would keep every frame, so they are drawn twice.
        const Clip::Film film = clip.makeFilm();
        const ScratchFile palette;
        encode(Clip::Film(film), {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"}, palette);
        encode(film, {"-i", palette.url(), "-lavfi", "paletteuse=dither=none", "-f", "gif"}, video);
    } else {
        const QStringList options = mp4Options(clip, stillBusy); // It may refuse, so it is first.
        encode(clip.makeFilm(), options, video);
    }
    video.copyTo(device);
}

} // namespace pendula
