#include "app/jobs/Footage.h"

#include "app/jobs/WorkPool.h"
#include "app/platform/VideoDecoder.h"
#include "app/text/Error.h"

#include <QMutex>
#include <QThread>
#include <QWaitCondition>

#include <optional>

namespace pendula {
namespace {

/// Two frames in turn, and the decoder that they came from.
class Reel
{
public:
    Reel(QString path, QSize size, std::function<void()> whileWaiting)
        : m_path(std::move(path)), m_size(size), m_whileWaiting(std::move(whileWaiting))
    {
    }

    Footage::Frame frameAt(double time, Footage::Side side)
    {
        constexpr double lead = 0.1;      // s, so that the frame before `time` is among them
        constexpr double farthestRun = 2; // s that are quicker to decode than to seek over
        if (!m_decoder || (time < m_before.time && time < m_from + lead / 2 - 1e-6 && m_from > 0)
            || (time < m_before.time && m_before.time > m_firstTime)
            || (!m_hasEnded && time > m_after.time + farthestRun)) {
            m_from = std::max(0.0, time - lead);
            m_decoder.emplace(m_path, m_size, m_from, m_whileWaiting);
            m_hasEnded = false;
            m_after = {};
            advance();
            m_before = m_after;
            m_firstTime = m_after.time;
        }
        if (m_decoder)
            m_decoder->hurryTo(time);
        while (!m_hasEnded && m_after.time < time)
            advance();
        if (m_hasEnded && time > m_after.time + lead)
            return {time, {}};
        if (side != Footage::Side::Nearer)
            return side == Footage::Side::Earlier && m_after.time >= time ? m_before : m_after;
        return time - m_before.time < m_after.time - time ? m_before : m_after;
    }

private:
    void advance()
    {
        m_hasEnded = !m_decoder || !m_decoder->advance();
        if (!m_hasEnded)
            m_before = std::exchange(m_after, {m_decoder->time(), m_decoder->frame()});
        else if (m_after.picture.isNull())
            m_after.time = m_from;
    }

    QString m_path;
    QSize m_size;
    std::function<void()> m_whileWaiting;
    std::optional<VideoDecoder> m_decoder;
    double m_from = 0;      ///< s at which the decoder was told to start
    double m_firstTime = 0; ///< That of the first frame that it gave
    bool m_hasEnded = false;
    Footage::Frame m_before;
    Footage::Frame m_after;
};

} // namespace

QSize Footage::frameSizeFor(QSize video)
{
    constexpr int longestSide = 640;
    const QSize size =
        video.scaled(video.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio);
    return QSize(size.width() / 2 * 2, size.height() / 2 * 2).expandedTo({2, 2});
}

/// All that the thread uses, which lasts until it has ended.
struct Footage::Server {
    std::function<void()> found;
    std::unique_ptr<QThread> thread;

    QMutex mutex; ///< It guards all that follows.
    QWaitCondition changed;
    std::pair<double, Side> wanted;
    bool isAnswered = true;
    bool isEnding = false;
    Frame latest;

    void serve(const QString &path, QSize size)
    {
        Reel reel(path, size, [this] {
            const QMutexLocker lock(&mutex);
            if (isEnding)
                throw Error({});
        });
        bool isReadable = true;
        QMutexLocker lock(&mutex);
        while (!isEnding) {
            if (isAnswered) {
                changed.wait(&mutex);
                continue;
            }
            const auto [time, side] = wanted;
            lock.unlock();
            Frame frame;
            try {
                frame = isReadable ? reel.frameAt(time, side) : Frame();
            } catch (const Error &) {
                isReadable = false;
            }
            lock.relock();
            isAnswered = wanted == std::pair(time, side);
            changed.wakeAll();
            if (std::exchange(latest, frame).picture.cacheKey() != frame.picture.cacheKey()
                && !isEnding)
                found();
        }
    }
};

Footage::Footage(const QString &path, QSize videoSize, std::function<void()> found)
    : m_server(std::make_shared<Server>())
{
    m_server->found = std::move(found);
    m_server->thread.reset(
        QThread::create(&Server::serve, m_server.get(), path, frameSizeFor(videoSize)));
    m_server->thread->moveToThread(nullptr); // So that any thread may delete it.
    m_server->thread->start();
}

Footage::~Footage()
{
    {
        const QMutexLocker lock(&m_server->mutex);
        m_server->isEnding = true;
        m_server->changed.wakeAll();
    }
    runInBackground([server = std::move(m_server)] { server->thread->wait(); });
}

void Footage::ask(double time, Side side)
{
    const QMutexLocker lock(&m_server->mutex);
    m_server->wanted = {time, side};
    m_server->isAnswered = false;
    m_server->changed.wakeAll();
}

Footage::Frame Footage::latest() const
{
    const QMutexLocker lock(&m_server->mutex);
    return m_server->latest;
}

Footage::Frame Footage::frameAt(double time)
{
    ask(time);
    const QMutexLocker lock(&m_server->mutex);
    while (!m_server->isAnswered)
        m_server->changed.wait(&m_server->mutex);
    return m_server->latest;
}

} // namespace pendula
