#include "app/platform/desktop/Ffmpeg.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QCoreApplication>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace pendula {
namespace {

constexpr int ffmpegPatience = 50; // ms between chances to cancel

} // namespace

QString ffmpegPath()
{
    const QString beside =
        QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : beside;
}

Ffmpeg::Ffmpeg(const QStringList &arguments, std::function<void()> whileWaiting)
    : m_whileWaiting(std::move(whileWaiting))
{
#ifdef Q_OS_LINUX
    // If this program is killed, ffmpeg's input closes and it ends by itself, on any system. But
    // first it encodes the frames that it holds, which can take many seconds.
    m_process.setChildProcessModifier([] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20); // A whole frame then passes at once.
    });
#endif
    m_process.start(ffmpegPath(), QStringList{"-loglevel", "error"} + arguments);
    if (!m_process.waitForStarted())
        fail({});
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Ffmpeg::feed(QByteArrayView bytes)
{
    m_process.write(bytes.data(), bytes.size());
    do {
        m_process.waitForBytesWritten(ffmpegPatience);
        if (m_process.state() != QProcess::Running)
            fail(m_process.readAllStandardError());
        m_whileWaiting();
    } while (m_process.bytesToWrite() > 0);
}

QByteArray Ffmpeg::finish()
{
    m_process.closeWriteChannel();
    while (!m_process.waitForFinished(ffmpegPatience) && m_process.state() == QProcess::Running)
        m_whileWaiting();
    // ffmpeg 5 can end with status 0 after failing to write, but it does complain.
    const QByteArray complaint = m_process.readAllStandardError();
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0
        || !complaint.isEmpty())
        fail(complaint);
    return m_process.readAllStandardOutput();
}

bool Ffmpeg::waitForOutput()
{
    m_whileWaiting();
    return m_process.waitForReadyRead(ffmpegPatience) || m_process.state() == QProcess::Running;
}

bool Ffmpeg::read(char *bytes, qint64 count)
{
    while (count > 0) {
        if (m_process.bytesAvailable() == 0 && !waitForOutput() && m_process.bytesAvailable() == 0)
            return false;
        const qint64 taken = std::max<qint64>(0, m_process.read(bytes, count));
        bytes += taken;
        count -= taken;
    }
    return true;
}

QByteArray Ffmpeg::wholeLog()
{
    QByteArray log;
    while (waitForOutput())
        log += takeLog();
    return log + takeLog();
}

void Ffmpeg::fail(const QByteArray &complaint)
{
    const QString reason = QString::fromUtf8(complaint).simplified().left(300);
    throw Error(Text::tr("ffmpeg could not make the video: %1")
                    .arg(reason.isEmpty() ? m_process.errorString() : reason));
}

ScratchFile::ScratchFile()
{
    if (!m_file.open())
        throw Error(Text::tr("Cannot make a temporary file: %1").arg(m_file.errorString()));
}

QString ScratchFile::url() const
{
#ifdef Q_OS_LINUX
    // Qt gives the file a name only when it is asked for one.
    return QStringLiteral("file:/proc/%1/fd/%2")
        .arg(QCoreApplication::applicationPid())
        .arg(m_file.handle());
#else
    return "file:" + m_file.fileName();
#endif
}

void ScratchFile::copyTo(QIODevice &device)
{
    while (!m_file.atEnd()) {
        const QByteArray bytes = m_file.read(1 << 20);
        if (bytes.isEmpty())
            throw Error(Text::tr("Cannot read a temporary file: %1").arg(m_file.errorString()));
        if (device.write(bytes) != bytes.size())
            throw Error(Text::tr("Cannot write: %1").arg(device.errorString()));
    }
}

} // namespace pendula
