#pragma once

#include "app/features/chaos/CloudPicture.h"
#include "app/jobs/BackgroundJob.h"
#include "app/jobs/WorkPool.h"
#include <QMap>

namespace pendula {

/// Throws InputError with the reason if there can be no such cloud.
void checkCloud(const CloudRequest &request);

/// Moves a cloud on to `time` in s, on the calling thread and all others that `pool` can spare.
/// They ask `stop` side by side. False if it was stopped.
bool advanceCloud(Cloud &cloud, double time, const Stop &stop = neverStop,
                  QThreadPool *pool = &workPool());

struct CloudFrame {
    QImage image;
    double time = 0;          ///< s
    bool isBehind = false;    ///< It is short of the time asked for: the cloud is in slow motion.
    int failures = 0;         ///< Pendulums that were too stiff to follow, and are left out.
    double span = 0;          ///< m, as cloudSpan gives it
    QMap<double, Tip> sample; ///< A few tips from across the cloud, by their offsets
};

/// Moves and draws a cloud in the background, on every core. No call waits for it.
class CloudJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Replaces the cloud in hand with one at t = 0. Throws InputError as checkCloud does.
    void start(const CloudRequest &request);
    /// Drops the cloud and its frame. The threads stop within a few ms.
    void cancel();
    /// Asks for the picture at `time` in s; call it as often as you like. One frame is made at a
    /// time, for the latest call. A distant time is approached frame by frame, and an earlier one
    /// from the start. The picture is as cloudPicture makes it.
    void show(double time, const Viewport &viewport, QSize size, int withRods = 0);

    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] const CloudFrame &frame() const { return m_frame; }

signals:
    void frameChanged();

private:
    /// The frame that was last asked for.
    struct FrameRequest {
        double time;
        Viewport viewport;
        QSize size;
        int withRods;
    };
    struct Flight;

    void beginFrame();

    std::shared_ptr<Flight> m_flight;
    std::optional<FrameRequest> m_wanted; ///< Until a frame has been begun for it.
    CloudFrame m_frame;
    BackgroundJob m_job;
};

} // namespace pendula
