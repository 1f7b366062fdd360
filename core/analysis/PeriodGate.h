#pragma once

#include "core/Recording.h"

namespace pendula {

/// What a light gate below the pivot makes of the first rod.
struct Period {
    enum class Kind {
        NotYet,   ///< Less than one whole cycle has passed the gate, or the motion has died.
        Unsteady, ///< The cycles differ, as in chaos or a large damped swing.
        Swing,
        Rotation,
    };

    Kind kind = Kind::NotYet;
    double seconds = 0; ///< The mean of the latest cycles; zero unless it is a swing or a rotation.
    int cycles = 0;

    [[nodiscard]] bool exists() const { return cycles > 0; }
};

/// The gate looks back this far, in s, and never past a live change.
inline constexpr double gateMemory = 200;

/// The period at the recording's present: the mean of the latest cycles that agree within 1 %.
[[nodiscard]] Period measurePeriod(const Recording &recording, int pendulum);

} // namespace pendula
