#include "app/platform/VideoDecoder.h"

#include "app/platform/desktop/Ffmpeg.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>
#include <QMutex>
#include <QQueue>

namespace pendula {
namespace {

/// ffmpeg tells each frame's time and size in its log. It may open no other file or address, as it
/// would for a playlist.
QStringList readingArguments(const QString &path, double from, const QString &filters)
{
    if (ffmpegPath().isEmpty())
        throw Error(Text::tr("Reading a video needs ffmpeg. Install it, or put it beside Pendula"));
    // A seek to the very start loses the first key frame of some files.
    const QStringList seek =
        from > 0 ? QStringList{"-ss", QString::number(from, 'f', 4)} : QStringList();
    return seek
           + QProcess::splitCommand(u"-loglevel info -hide_banner -nostats -nostdin "
                                    "-filter_threads 1 -protocol_whitelist file -format_whitelist "
                                    "mov,avi,matroska,mpeg,mpegts,asf,flv,ogg,gif -i")
           + QStringList{"file:" + QFileInfo(path).absoluteFilePath(), "-vf",
                         filters + "showinfo=checksum=0"}
           + QProcess::splitCommand(u"-map 0:v:0 -fps_mode passthrough -threads 1");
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
    QByteArray log;
    while (ffmpeg.waitForOutput())
        log += ffmpeg.takeLog();
    log += ffmpeg.takeLog();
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
    double from;
    QByteArray log; ///< Its last line, which may be unfinished
    QQueue<double> times;

    void readLog()
    {
        static const QRegularExpression time(R"(^\[Parsed_showinfo.* pts_time:(\S+))");
        QByteArrayList lines = (log + ffmpeg.takeLog()).split('\n');
        log = lines.takeLast();
        for (const QByteArray &line : std::as_const(lines)) {
            if (const QRegularExpressionMatch match = time.match(line); match.hasMatch())
                times << from + match.captured(1).toDouble();
        }
    }
};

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

bool VideoDecoder::advance()
{
    if (!m_parts->ffmpeg.read(reinterpret_cast<char *>(m_frame.bits()), m_frame.sizeInBytes()))
        return false;
    for (m_parts->readLog(); m_parts->times.isEmpty(); m_parts->readLog()) {
        if (!m_parts->ffmpeg.waitForOutput())
            return false;
    }
    m_time = m_parts->times.dequeue();
    return true;
}

} // namespace pendula
