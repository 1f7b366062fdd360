#pragma once

#include "core/Chain.h"

namespace pendula {

/// Measured from the pivot's middle place, with y up.
struct BobMotion {
    double x = 0;  ///< m
    double y = 0;  ///< m
    double vx = 0; ///< m/s
    double vy = 0; ///< m/s

    [[nodiscard]] double speed() const;
};

[[nodiscard]] BobMotion pivotMotion(const Chain &chain, const State &state);
/// `link` counts from 0 at the pivot.
[[nodiscard]] BobMotion bobMotion(const Chain &chain, const State &state, int link);
[[nodiscard]] BobMotion tipMotion(const Chain &chain, const State &state);

/// The length of the chain when straight, in m.
[[nodiscard]] double reach(const Chain &chain);

/// How far the tip can get from the pivot's middle place, in m.
[[nodiscard]] double sweptReach(const Chain &chain);

/// The same direction within ±π. An angle already there is returned unchanged.
[[nodiscard]] double wrapAngle(double angle);

} // namespace pendula
