#include "app/chaos/CloudJob.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QElapsedTimer>
#include <QtConcurrentMap>

#include <numeric>

namespace pendula {

void checkCloud(const CloudRequest &request)
{
    if (request.count < 1 || request.count > CloudRequest::maxCount)
        throw InputError(Text::tr("A cloud has 1 to %L1 pendulums").arg(CloudRequest::maxCount));
    if (!(request.width >= CloudRequest::narrowest && request.width <= 2 * pi))
        throw InputError(
            Text::tr("A cloud is from %1 rad to a whole turn wide").arg(CloudRequest::narrowest));
}

bool advanceCloud(Cloud &cloud, double time, const Stop &stop, QThreadPool *pool)
{
    std::vector<int> blocks(cloud.blocks());
    std::iota(blocks.begin(), blocks.end(), 0);
    QtConcurrent::blockingMap(pool, blocks, [&](int block) {
        if (!stop())
            cloud.advanceBlock(block, time, stop);
    });
    return cloud.time() >= time;
}

/// One cloud. Only the frame in hand touches it.
struct CloudJob::Flight {
    /// s. A frame takes about this long at most, and moves the cloud at least as far.
    static constexpr double slowFrame = 0.05;

    CloudRequest request;
    std::optional<Cloud> cloud;
    double stride = slowFrame; ///< s that the next frame may move on
    std::atomic<bool> isCancelled = false;

    CloudFrame makeFrame(const Wish &wish, QThreadPool &pool)
    {
        if (!cloud || wish.time < cloud->time()) {
            cloud.emplace(request);
            stride = slowFrame;
        }
        const double time = std::min(wish.time, cloud->time() + stride);
        QElapsedTimer timer;
        timer.start();
        if (!advanceCloud(
                *cloud, time, [this] { return isCancelled.load(); }, &pool))
            return {};
        const double spare = slowFrame * 1e9 / double(timer.nsecsElapsed() + 1);
        if (time < wish.time || spare < 1)
            stride = std::max(slowFrame, stride * std::min(spare, 4.0));
        return {cloudPicture(*cloud, wish.viewport, wish.size), time, time < wish.time,
                cloud->failures()};
    }
};

CloudJob::~CloudJob()
{
    cancel();
}

void CloudJob::start(const CloudRequest &request)
{
    checkCloud(request);
    cancel();
    m_flight = std::make_shared<Flight>();
    m_flight->request = request;
}

void CloudJob::cancel()
{
    if (m_flight)
        m_flight->isCancelled = true;
    m_flight.reset();
    m_wish.reset();
    m_frame = {};
    m_isBusy = false;
}

void CloudJob::show(double time, const Viewport &viewport, QSize size)
{
    m_wish = {time, viewport, size};
    beginFrame();
}

void CloudJob::beginFrame()
{
    if (m_isBusy || !m_flight || !m_wish)
        return;
    m_isBusy = true;
    m_pool.start([this, flight = m_flight, wish = *std::exchange(m_wish, std::nullopt)] {
        if (flight->isCancelled)
            return;
        const auto deliver = [this, flight, wish, frame = flight->makeFrame(wish, m_pool)] {
            if (flight != m_flight)
                return;
            m_frame = frame;
            m_isBusy = false;
            if (frame.isBehind && !m_wish)
                m_wish = wish;
            beginFrame();
            emit frameChanged();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace pendula
