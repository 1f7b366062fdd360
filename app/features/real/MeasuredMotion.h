#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// That in which a signal is shown.
[[nodiscard]] UnitSpelling signalUnit(Signal signal, bool degrees);

/// Each real link's angle from straight down, in rad, at the scene's `time`. None where there is no
/// reading near it, or where the readings do not tell the side. From a rate or a raw signal it is
/// only good enough to be drawn.
[[nodiscard]] std::optional<std::array<double, maxMeasuredLinks>> measuredAngles(const Scene &scene,
                                                                                 double time);

/// One link's readings, and what the scene's A would have read. Both are from zero at rest.
struct Compared {
    std::vector<double> times; ///< The scene's
    std::vector<double> readings;
    std::vector<double> model; ///< Empty unless A has as many links, and no drive
};

/// For the readings from the scene's t = 0 to `end`.
[[nodiscard]] Compared compare(const Scene &scene, int link, double end);
/// A's signal as a line: at `count` even times from `from` to `to`. It is empty if compare() has no
/// model.
[[nodiscard]] QList<QPointF> modelLine(const Scene &scene, int link, double from, double to,
                                       int count);

} // namespace pendula
