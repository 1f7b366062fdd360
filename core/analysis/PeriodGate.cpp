#include "core/analysis/PeriodGate.h"

#include "core/analysis/Crossings.h"

#include <cmath>

namespace pendula {

Period measurePeriod(const Recording &recording, int pendulum)
{
    constexpr double agreement = 0.01;
    constexpr int convincingCycles = 3;

    const double now = recording.present.time();
    const double from = std::max(now - gateMemory, recording.present.run(pendulum).baseline().time);
    std::vector<Crossing> passes = bottomCrossings(recording, pendulum, from, now);
    std::ranges::reverse(passes);
    if (passes.size() < 2)
        return {};

    // A rotation passes the same way each time; a swing goes there and back.
    const bool rotates = passes[0].rising == passes[1].rising;
    const int stride = rotates ? 1 : 2;
    const int available = (static_cast<int>(passes.size()) - 1) / stride;
    if (available == 0)
        return {};
    const double latest = passes[0].time - passes[stride].time;
    if (now - passes[0].time > 2 * latest)
        return {};

    int cycles = 0;
    for (int pass = 0; cycles < available; ++cycles, pass += stride) {
        const bool sameKind = passes[pass].rising == passes[pass + stride].rising
                              && (passes[pass].rising == passes[pass + 1].rising) == rotates;
        if (!sameKind
            || std::abs(passes[pass].time - passes[pass + stride].time - latest)
                   > agreement * latest)
            break;
    }
    if (cycles < std::min(available, convincingCycles))
        return {.kind = Period::Kind::Unsteady};
    const int oldest = cycles * stride;
    return {rotates ? Period::Kind::Rotation : Period::Kind::Swing,
            (passes[0].time - passes[oldest].time) / cycles, cycles};
}

} // namespace pendula
