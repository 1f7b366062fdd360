#pragma once

#include <QProcess>
#include <QTemporaryFile>

#include <functional>

namespace pendula {

/// Beside this program, or on the PATH. Empty if it is in neither place.
[[nodiscard]] QString ffmpegPath();

/// One run of ffmpeg, which never outlives this object. Every member throws Error if ffmpeg fails.
class Ffmpeg
{
public:
    /// `whileWaiting` is called often, and cancels by throwing.
    Ffmpeg(const QStringList &arguments, std::function<void()> whileWaiting);
    ~Ffmpeg();
    Q_DISABLE_COPY_MOVE(Ffmpeg)

    /// Returns once ffmpeg's standard input has taken the bytes, so that none pile up here.
    void feed(QByteArrayView bytes);
    /// Ends the input, waits for ffmpeg to end, and gives its standard output.
    QByteArray finish();

    // These four do not throw if ffmpeg fails.
    /// Waits a little for more. False if it has ended.
    bool waitForOutput();
    /// Fills `bytes` from its standard output. False if that ends first.
    bool read(char *bytes, qint64 count);
    /// What it has said since the last time.
    QByteArray takeLog() { return m_process.readAllStandardError(); }
    /// Waits for it to end, and gives all that it has said.
    QByteArray wholeLog();

private:
    [[noreturn]] void fail(const QByteArray &complaint);

    std::function<void()> m_whileWaiting;
    QProcess m_process;
};

/// A file for ffmpeg to write or read, where a pipe will not do: an MP4 that every player can seek
/// in is not written from front to back.
///
/// On Linux it is in no folder, so nothing is left however this program ends. Elsewhere it is an
/// ordinary temporary file.
class ScratchFile
{
public:
    /// Throws Error.
    ScratchFile();

    /// As an argument for ffmpeg, which needs `-y` to write to it.
    [[nodiscard]] QString url() const;
    void copyTo(QIODevice &device);

private:
    QTemporaryFile m_file;
};

} // namespace pendula
