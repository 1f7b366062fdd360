#include "app/platform/VideoDecoder.h"

#include "app/platform/desktop/Cameras.h"
#include "app/platform/desktop/Ffmpeg.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>
#include <QMutex>
#include <QQueue>

namespace pendula {
namespace {

/// With these, ffmpeg tells each frame's size and its time in µs in its log.
QStringList loggedReading(const QStringList &input, const QString &filters)
{
    return QProcess::splitCommand(
               u"-loglevel info -hide_banner -nostats -nostdin -filter_threads 1")
           + input + QStringList{"-vf", filters + "settb=1/1000000,showinfo=checksum=0"}
           + QProcess::splitCommand(u"-map 0:v:0 -fps_mode passthrough -threads 1");
}

/// ffmpeg may open no other file or address, as it would for a playlist.
QStringList readingArguments(const QString &path, double from, const QString &filters)
{
    if (ffmpegPath().isEmpty())
        throw Error(Text::tr("Reading a video needs ffmpeg. Install it, or put it beside Pendula"));
    // A seek to the very start loses the first key frame of some files.
    const QStringList seek =
        from > 0 ? QStringList{"-ss", QString::number(from, 'f', 4)} : QStringList();
    return loggedReading(
        seek
            + QProcess::splitCommand(u"-protocol_whitelist file -format_whitelist "
                                     "mov,avi,matroska,mpeg,mpegts,asf,flv,ogg,gif -i")
            + QStringList{"file:" + QFileInfo(path).absoluteFilePath()},
        filters);
}

/// Empty unless `path` is on a share, as //server/folder/file is.
QString serverOf(QString path)
{
    return path.replace(u'\\', u'/').startsWith("//") ? path.section(u'/', 0, 2).toLower()
                                                      : QString();
}

/// Those on which the user has picked a file since the program started.
struct TrustedServers {
    QMutex mutex;
    QStringList names;
};
Q_GLOBAL_STATIC(TrustedServers, trustedServers)

[[noreturn]] void refuse(const QByteArray &log)
{
    if (log.contains("Unrecognized option") || log.contains("Option 'checksum' not found"))
        throw Error(Text::tr("Reading a video needs ffmpeg 5.1 or later, and this one is older"));
    throw InputError(Text::tr("ffmpeg finds no video in it (%1)")
                         .arg(printable(log.trimmed().split('\n').last()).right(100)));
}

} // namespace

void trustPlaceOf(const QString &path)
{
    const QMutexLocker lock(&trustedServers->mutex);
    if (!trustedServers->names.contains(serverOf(path)))
        trustedServers->names << serverOf(path);
}

bool isVideoInReach(const QString &path)
{
    // Merely looking at a share would tell another computer that a scene has been opened.
    const QMutexLocker lock(&trustedServers->mutex);
    return (serverOf(path).isEmpty() || trustedServers->names.contains(serverOf(path)))
           && QFileInfo(path).isFile();
}

VideoFacts probeVideo(const QString &path, const std::function<void()> &whileWaiting)
{
    Ffmpeg ffmpeg(readingArguments(path, 0, {}) + QProcess::splitCommand(u"-frames:v 1 -f null -"),
                  whileWaiting);
    const QByteArray log = ffmpeg.wholeLog();

    static const QRegularExpression frame(R"(pts_time:.* sar:(\d+)/(\d+) s:(\d+)x(\d+))");
    static const QRegularExpression duration(R"(\n  Duration: (\d+):(\d+):([\d.]+))");
    static const QRegularExpression filmed(R"(com\.android\.capture\.fps\s*: ([\d.]+))");
    static const QRegularExpression played(R"(: Video: .*, ([\d.]+) fps)");
    const QRegularExpressionMatch shape = frame.match(log);
    const QRegularExpressionMatch length = duration.match(log);
    if (!shape.hasMatch())
        refuse(log);
    const double stretch = shape.captured(1).toInt() > 0
                               ? shape.captured(1).toDouble() / shape.captured(2).toDouble()
                               : 1;
    return {{qRound(shape.captured(3).toInt() * stretch), shape.captured(4).toInt()},
            3600 * length.captured(1).toDouble() + 60 * length.captured(2).toDouble()
                + length.captured(3).toDouble(),
            slowMotionOf(filmed.match(log).captured(1).toDouble(),
                         played.match(log).captured(1).toDouble())};
}

struct VideoDecoder::Parts {
    Ffmpeg ffmpeg;
    double from = 0;
    int cameraCount = 0; ///< It is zero for a video.
    QByteArray log;      ///< Its last line, which may be unfinished
    bool wasRefused = false;
    QQueue<std::pair<double, QSize>> frames;

    void readLog()
    {
        static const QRegularExpression frame(
            R"(^\[Parsed_showinfo.* pts: *(\S+) .* s:(\d+)x(\d+))");
        QByteArrayList lines = (log + ffmpeg.takeLog()).split('\n');
        log = lines.takeLast();
        for (const QByteArray &line : std::as_const(lines)) {
            if (const QRegularExpressionMatch match = frame.match(line); match.hasMatch())
                frames.enqueue({from + match.captured(1).toDouble() / 1e6,
                                {match.captured(2).toInt(), match.captured(3).toInt()}});
            else if (line.contains("Permission denied"))
                wasRefused = true;
        }
    }

    /// Gives false at the end of a video. A camera has no end, so that is a fault.
    [[nodiscard]] bool ended() const
    {
        if (cameraCount > 0)
            refuseCamera(wasRefused ? CameraFault::Refused : CameraFault::Busy);
        return false;
    }
};

VideoDecoder::VideoDecoder(Camera camera, std::function<void()> whileWaiting)
{
    const QList<QStringList> inputs = cameraInputs(whileWaiting);
    const QString filters = "scale='min(640,iw)':'min(640,ih)':force_original_aspect_ratio="
                            "decrease:flags=fast_bilinear,format=bgra,";
    // NOLINTNEXTLINE(modernize-make-unique): that would move the process, which cannot be moved.
    m_parts.reset(new Parts{.ffmpeg = {loggedReading(inputs[camera.number % inputs.size()], filters)
                                           + QProcess::splitCommand(u"-f rawvideo -"),
                                       std::move(whileWaiting)},
                            .cameraCount = int(inputs.size())});
}

VideoDecoder::VideoDecoder(const QString &path, QSize size, double from,
                           std::function<void()> whileWaiting, bool mayBeBlocky)
    : m_parts(
        new Parts{{QStringList{"-skip_loop_filter", mayBeBlocky ? "all" : "default"}
                       + readingArguments(path, from,
                                          QString("scale=%1:%2:flags=fast_bilinear,format=bgra,")
                                              .arg(size.width())
                                              .arg(size.height()))
                       + QProcess::splitCommand(u"-f rawvideo -"),
                   std::move(whileWaiting)},
                  from}),
      m_frame(size, QImage::Format_RGB32)
{
}

VideoDecoder::~VideoDecoder() = default;

void VideoDecoder::hurryTo(double /*time*/) {} // ffmpeg always goes as fast as it can.

int VideoDecoder::cameraCount() const
{
    return m_parts->cameraCount;
}

bool VideoDecoder::advance()
{
    m_parts->readLog();
    while (m_parts->frames.isEmpty()) {
        const bool isRunning = m_parts->ffmpeg.waitForOutput();
        m_parts->readLog();
        if (!isRunning && m_parts->frames.isEmpty())
            return m_parts->ended();
    }
    const auto [time, size] = m_parts->frames.dequeue();
    if (m_frame.isNull())
        m_frame = QImage(size, QImage::Format_RGB32); // ffmpeg scales all later ones to that.
    m_time = time;
    return m_parts->ffmpeg.read(reinterpret_cast<char *>(m_frame.bits()), m_frame.sizeInBytes())
           || m_parts->ended();
}

} // namespace pendula
