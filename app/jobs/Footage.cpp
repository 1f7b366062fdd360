#include "app/jobs/Footage.h"

#include "app/platform/VideoDecoder.h"
#include "app/scene/Error.h"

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

Footage::Footage(QString path, QSize videoSize, std::function<void()> found)
    : m_path(std::move(path)), m_size(frameSizeFor(videoSize)), m_found(std::move(found)),
      m_thread(QThread::create([this] { serve(); }))
{
    m_thread->start();
}

Footage::~Footage()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_isEnding = true;
        m_changed.wakeAll();
    }
    m_thread->wait();
}

void Footage::ask(double time, Side side)
{
    const QMutexLocker lock(&m_mutex);
    m_wanted = {time, side};
    m_isAnswered = false;
    m_changed.wakeAll();
}

Footage::Frame Footage::latest() const
{
    const QMutexLocker lock(&m_mutex);
    return m_latest;
}

Footage::Frame Footage::frameAt(double time)
{
    ask(time);
    const QMutexLocker lock(&m_mutex);
    while (!m_isAnswered)
        m_changed.wait(&m_mutex);
    return m_latest;
}

void Footage::serve()
{
    Reel reel(m_path, m_size, [this] {
        const QMutexLocker lock(&m_mutex);
        if (m_isEnding)
            throw Error({});
    });
    bool isReadable = true;
    QMutexLocker lock(&m_mutex);
    while (!m_isEnding) {
        if (m_isAnswered) {
            m_changed.wait(&m_mutex);
            continue;
        }
        const auto [time, side] = m_wanted;
        lock.unlock();
        Frame frame;
        try {
            frame = isReadable ? reel.frameAt(time, side) : Frame();
        } catch (const Error &) {
            isReadable = false;
        }
        lock.relock();
        m_isAnswered = m_wanted == std::pair(time, side);
        m_changed.wakeAll();
        if (std::exchange(m_latest, frame).picture.cacheKey() != frame.picture.cacheKey())
            m_found();
    }
    lock.unlock();
}

} // namespace pendula
