#pragma once

#include "app/features/live/Take.h"
#include "app/jobs/BackgroundJob.h"
#include "core/fit/LiveTracker.h"

#include <QImage>

namespace pendula {

/// Keeps a camera on, and follows the bob in its frames, off the window's thread.
class CameraWatch
{
public:
    /// The latest frame, and what was seen in it.
    struct View {
        QImage picture;
        double time = 0;                         ///< s
        std::optional<LiveTracker::Sight> sight; ///< There is none before a tap.
        QPointF bob;                             ///< px
        double radius = 0;                       ///< px
        int cameraCount = 0;
    };

    /// `failed` is called on the window's thread, with whole sentences, if the camera stops.
    CameraWatch(int camera, const std::function<void(const QString &)> &failed);

    [[nodiscard]] View view() const;
    /// Gives the bob's places since the last time.
    [[nodiscard]] std::vector<LiveReading> take();
    /// Follows whatever is at this pixel of `seen` from now on.
    void tap(const View &seen, QPointF pixel);
    void forgetBob();

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    BackgroundJob m_job;
};

} // namespace pendula
