#pragma once

#include "app/scene/Scene.h"

namespace pendula {

// The usual slips of the practical, each known by the factor that it makes.

/// Gives a sentence for each kind of slip in a lab sheet's rows, which names those rows. A row is
/// held against the gravity that it was simulated with, or else against the Earth's and the
/// scene's.
[[nodiscard]] QStringList slipsInSheet(const Scene &scene);

/// Gives the hint for a reply of `given` in place of `right`, if that is the scene's period, length
/// or gravity and a slip explains it. Both are in SI.
[[nodiscard]] QString slipInAnswer(const Scene &scene, Unit unit, double given, double right);

/// Gives g in m/s², from a length in m and the period of a small swing in s.
[[nodiscard]] inline double gravityOf(double length, double period)
{
    return 4 * pi * pi * length / (period * period);
}

} // namespace pendula
