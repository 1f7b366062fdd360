#pragma once

#include "app/jobs/Progress.h"
#include "app/platform/VideoDecoder.h"
#include "app/scene/RealPendulumData.h"

namespace pendula {

/// By its suffix. resources/web/host.js has the same list.
[[nodiscard]] bool isVideoFile(const QString &path);

// These are for a thread other than the window's, and throw Error.

/// Refuses one that is too long to follow.
[[nodiscard]] VideoFacts checkedVideo(const QString &path,
                                      const std::function<void()> &whileWaiting);

/// Follows the bobs from the film's taps, of which each link has one or more. The track is in the
/// film's own pixels. `progress` is told the share that is done, and cancels by throwing.
[[nodiscard]] Track followBobs(const Film &film, double seconds, const Progress &progress);

} // namespace pendula
