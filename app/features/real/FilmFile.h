#pragma once

#include "app/scene/RealPendulumData.h"

namespace pendula {

/// Tells a video from any other, whatever its name, and is the same on every system.
[[nodiscard]] QString digestOfVideo(const QString &path);

/// Whether the film's own video is at its path. One of format 2 has no digest, and takes any.
[[nodiscard]] bool isInReach(const Film &film);

} // namespace pendula
