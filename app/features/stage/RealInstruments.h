#pragma once

#include "app/scene/Scene.h"

namespace pendula {

// What the gate and the ruler show for a true value. A real one's error is drawn from the seed, the
// group code and the number of trials so far: each trial has a new one, and a file replays.

struct InstrumentReading {
    double value; ///< SI
    int decimals; ///< That the instrument shows of it.
};

[[nodiscard]] InstrumentReading gateReading(const Scene &scene, int pendulum, double period);
[[nodiscard]] InstrumentReading rulerReading(const Scene &scene, double length);

} // namespace pendula
