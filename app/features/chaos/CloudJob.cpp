#include "app/features/chaos/CloudJob.h"

#include "app/jobs/Progress.h"
#include "app/platform/System.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QElapsedTimer>

namespace pendula {
namespace {

QMap<double, Tip> sampleOf(const Cloud &cloud)
{
    constexpr int gaps = 20;
    QMap<double, Tip> sample;
    for (int place = 0; place <= gaps; ++place) {
        const int member = (cloud.request().count - 1) * place / gaps;
        if (cloud.tips()[member] != Tip::lost())
            sample[cloud.request().offsetOf(member)] = cloud.tips()[member];
    }
    return sample;
}

} // namespace

void checkCloud(const CloudRequest &request)
{
    if (request.count < 1 || request.count > CloudRequest::maxCount)
        throw InputError(Text::tr("A cloud has 1 to %1 pendulums").arg(CloudRequest::maxCount));
    if (!(request.width >= CloudRequest::narrowest && request.width <= 2 * pi))
        throw InputError(
            Text::tr("A cloud is from %1 rad to a whole turn wide").arg(CloudRequest::narrowest));
}

bool advanceCloud(Cloud &cloud, double time, const Stop &stop, QThreadPool *pool)
{
    std::atomic<int> taken = 0;
    const auto work = [&] {
        for (int block = taken++; block < cloud.blocks() && !stop(); block = taken++)
            cloud.advanceBlock(block, time, stop);
    };
    inParallel(
        std::min(cloud.blocks(), usableCores()), work, [&] { stop(); }, *pool);
    return cloud.time() >= time;
}

/// One cloud on its way through time, and how far a frame can take it. Only the frame in hand
/// touches it.
struct CloudJob::Flight {
    /// s. A frame takes about this long at most, and moves the cloud at least as far.
    static constexpr double slowFrame = 0.05;

    CloudRequest request;
    std::optional<Cloud> cloud;
    double stride = slowFrame; ///< s that the next frame may move on

    CloudFrame makeFrame(const FrameRequest &wanted, const Progress &report)
    {
        if (!cloud || wanted.time < cloud->time()) {
            cloud.emplace(request);
            stride = slowFrame;
        }
        const double time = std::min(wanted.time, cloud->time() + stride);
        QElapsedTimer timer;
        timer.start();
        CancelRelay relay([&] { report(0); });
        advanceCloud(*cloud, time, [&] { return relay.shouldStop(); });
        relay.rethrow();
        const double spare = slowFrame * 1e9 / double(timer.nsecsElapsed() + 1);
        if (time < wanted.time || spare < 1)
            stride = std::max(slowFrame, stride * std::min(spare, 4.0));
        return {cloudPicture(*cloud, wanted.viewport, wanted.size, wanted.withRods),
                time,
                time < wanted.time,
                cloud->failures(),
                cloudSpan(*cloud),
                sampleOf(*cloud)};
    }
};

void CloudJob::start(const CloudRequest &request)
{
    checkCloud(request);
    cancel();
    m_flight = std::make_shared<Flight>();
    m_flight->request = request;
}

void CloudJob::cancel()
{
    m_job.cancel();
    m_flight.reset();
    m_wanted.reset();
    m_frame = {};
}

void CloudJob::show(double time, const Viewport &viewport, QSize size, int withRods)
{
    m_wanted = {time, viewport, size, withRods};
    beginFrame();
}

void CloudJob::beginFrame()
{
    if (isBusy() || !m_flight || !m_wanted)
        return;
    const FrameRequest wanted = *std::exchange(m_wanted, std::nullopt);
    m_job.start([this, flight = m_flight, wanted](const Progress &report) {
        return [this, wanted, frame = flight->makeFrame(wanted, report)] {
            m_frame = frame;
            if (frame.isBehind && !m_wanted)
                m_wanted = wanted;
            beginFrame();
            emit frameChanged();
        };
    });
}

} // namespace pendula
