#include "app/io/Video.h"

#include "app/io/ChartPage.h"
#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace pendula {
namespace {

/// ffmpeg, taking frames. It works in a folder of its own and never sees the user's file name,
/// so no name can be mistaken for an option.
class Encoder
{
public:
    /// A GIF takes its 256 colours from `sample`.
    Encoder(Format format, int framesPerSecond, const QImage &sample,
            std::function<void()> whileWaiting)
        : m_whileWaiting(std::move(whileWaiting))
    {
        if (!m_folder.isValid())
            throw Error(Text::tr("Cannot make a temporary folder: %1").arg(m_folder.errorString()));
        QString arguments = QStringLiteral("-loglevel error -f rawvideo -pixel_format rgb32 "
                                           "-video_size %1x%2 -framerate %3 -i - ")
                                .arg(sample.width())
                                .arg(sample.height())
                                .arg(framesPerSecond);
        if (format == Format::Gif) {
            writeFile(m_folder.filePath("sample.png"),
                      [&](QIODevice &file) { writePng(file, sample); });
            arguments +=
                "-i sample.png -lavfi [1]palettegen[p];[0][p]paletteuse=dither=none -f gif";
        } else {
            // Players expect this pixel format, which needs even sides.
            arguments +=
                "-vf scale=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -movflags +faststart -f mp4";
        }
        m_ffmpeg.setReadChannel(QProcess::StandardError);
        m_ffmpeg.setWorkingDirectory(m_folder.path());
        m_ffmpeg.start(QStandardPaths::findExecutable("ffmpeg"), arguments.split(u' ') << "video");
        if (!m_ffmpeg.waitForStarted())
            fail();
    }

    ~Encoder()
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Encoder)

    void add(const QImage &frame)
    {
        m_ffmpeg.write(reinterpret_cast<const char *>(frame.constBits()), frame.sizeInBytes());
        do {
            m_ffmpeg.waitForBytesWritten(patience);
            if (m_ffmpeg.state() != QProcess::Running)
                fail();
            m_whileWaiting();
        } while (m_ffmpeg.bytesToWrite() > 0);
    }

    void finishInto(QIODevice &device)
    {
        m_ffmpeg.closeWriteChannel();
        while (!m_ffmpeg.waitForFinished(patience) && m_ffmpeg.state() == QProcess::Running)
            m_whileWaiting();
        QFile video(m_folder.filePath("video"));
        // ffmpeg 5 can end with status 0 after failing to write, but it does complain.
        const bool complained = !m_ffmpeg.peek(1).isEmpty();
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0 || complained
            || !video.open(QIODevice::ReadOnly))
            fail();
        while (!video.atEnd())
            writeAll(device, video.read(1 << 20));
    }

private:
    static constexpr int patience = 50; // ms

    [[noreturn]] void fail()
    {
        const QString complaint = QString::fromUtf8(m_ffmpeg.readAll()).simplified();
        throw Error(Text::tr("ffmpeg could not make the video: %1")
                        .arg(complaint.isEmpty() ? m_ffmpeg.errorString() : complaint.left(300)));
    }

    std::function<void()> m_whileWaiting;
    QTemporaryDir m_folder;
    QProcess m_ffmpeg;
};

struct Film {
    QImage last; ///< It gives a GIF its colours.
    /// Times in s must rise.
    std::function<QImage(double time)> frameAt;
};

Film filmOfSource(const Export &job, const Progress &report)
{
    return {renderPicture(job, report),
            [&job, report](double time) { return sourcePage(job, time, report).picture(); }};
}

Film filmOfRun(Export &job, const Progress &report)
{
    const auto onTheWay = [report](double, double) { report(0); };
    runTo(job.recording, job.start, onTheWay);
    job.recording.clearedAt = job.start;

    // A rehearsal finds a framing that holds every frame.
    Figure figure(job.scene, job.figure, job.afterLiveEdits);
    Recording rehearsal = job.recording;
    figure.include(rehearsal, job.start, job.start);
    runTo(rehearsal, job.end, [&](double from, double to) {
        figure.include(rehearsal, from, to);
        report(0);
    });
    QImage frame(job.figure.size, QImage::Format_RGB32);
    QPainter painter(&frame);
    figure.paint(painter, rehearsal, paintAsInk);
    painter.end();

    const auto inks = std::make_shared<std::vector<Ink>>();
    return {frame, [&job, figure, frame, inks, onTheWay](double time) mutable {
                runTo(job.recording, time, onTheWay);
                std::size_t curves = 0;
                QPainter framePainter(&frame);
                figure.paint(framePainter, job.recording,
                             [&](QPainter &on, const Curve &curve, const Recording &recording) {
                                 inks->resize(std::max(inks->size(), ++curves));
                                 paintWithInk((*inks)[curves - 1], on, curve, recording);
                             });
                framePainter.end();
                return frame;
            }};
}

} // namespace

QString missingFfmpegText()
{
    if (!QStandardPaths::findExecutable("ffmpeg").isEmpty())
        return {};
    return Text::tr(
        "Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install "
        "ffmpeg. For other systems, see ffmpeg.org/download.html");
}

void writeVideo(QIODevice &device, Format format, Export job, const Progress &progress)
{
    if (const QString advice = missingFfmpegText(); !advice.isEmpty())
        throw Error(advice);
    if (job.figure.background == FigureOptions::Background::Transparent)
        job.figure.background = FigureOptions::Background::Light;

    double share = 0;
    const auto report = [&](double = 0) { progress(share); };
    const Film film = job.source ? filmOfSource(job, report) : filmOfRun(job, report);

    // A GIF's frames last whole hundredths of a second.
    const int framesPerSecond = format == Format::Gif ? 25 : 60;
    const double interval = job.scene.warp / framesPerSecond;
    Encoder encoder(format, framesPerSecond, film.last, report);
    const auto frames = std::max(1LL, std::llround((job.end - job.start) / interval));
    for (long long index = 0; index < frames; ++index) {
        share = static_cast<double>(index) / static_cast<double>(frames);
        encoder.add(film.frameAt(job.start + static_cast<double>(index) * interval));
    }
    encoder.finishInto(device);
}

} // namespace pendula
