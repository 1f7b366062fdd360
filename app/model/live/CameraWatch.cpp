#include "app/model/live/CameraWatch.h"

#include "app/platform/VideoDecoder.h"

#include <QMutex>

namespace pendula {
namespace {

Pixels pixelsOf(const QImage &frame)
{
    return {frame.constBits(), std::size_t(frame.sizeInBytes())};
}

} // namespace

/// The thread holds this too, since nothing waits for it to end.
struct CameraWatch::Shared {
    QMutex mutex; ///< It guards all that follows.
    View view;
    std::vector<LiveReading> readings;
    std::shared_ptr<LiveTracker> tracker; ///< Once it is here, only the thread uses it.

    void watch(Camera camera, const Progress &report)
    {
        VideoDecoder video(camera, [&] { report(0); });
        for (int count = 0; video.advance(); report(0)) {
            count = count > 0 ? count : video.cameraCount();
            View seen{.picture = video.frame(), .time = video.time(), .cameraCount = count};
            QMutexLocker lock(&mutex);
            const std::shared_ptr<LiveTracker> used = tracker;
            lock.unlock();
            if (used) {
                seen.sight = used->see(seen.time, pixelsOf(seen.picture));
                seen.bob = {used->bob().place.x, used->bob().place.y};
                seen.radius = used->bob().radius;
            }
            lock.relock();
            if (used != tracker)
                continue;
            view = seen;
            if (seen.sight == LiveTracker::Sight::Seen)
                readings.push_back({seen.time, {seen.bob.x(), seen.bob.y()}});
        }
    }

    void follow(const std::shared_ptr<LiveTracker> &next)
    {
        const QMutexLocker lock(&mutex);
        tracker = next;
        readings.clear();
        view.sight = next ? std::optional(LiveTracker::Sight::Waiting) : std::nullopt;
    }
};

CameraWatch::CameraWatch(int camera, const std::function<void(const QString &)> &failed)
    : m_shared(std::make_shared<Shared>())
{
    QObject::connect(&m_job, &BackgroundJob::failed, failed);
    m_job.start([shared = m_shared, camera](const Progress &report) -> BackgroundJob::Ending {
        shared->watch({camera}, report);
        return [] {};
    });
}

CameraWatch::View CameraWatch::view() const
{
    const QMutexLocker lock(&m_shared->mutex);
    return m_shared->view;
}

std::vector<LiveReading> CameraWatch::take()
{
    const QMutexLocker lock(&m_shared->mutex);
    return std::exchange(m_shared->readings, {});
}

void CameraWatch::tap(const View &seen, QPointF pixel)
{
    m_shared->follow(std::make_shared<LiveTracker>(seen.picture.width(), seen.picture.height(),
                                                   Tap{seen.time, 0, pixel.x(), pixel.y()},
                                                   pixelsOf(seen.picture)));
}

void CameraWatch::forgetBob()
{
    m_shared->follow(nullptr);
}

} // namespace pendula
