#pragma once

#include "core/chaos/Lyapunov.h"
#include "core/chaos/Map.h"
#include "core/chaos/Separation.h"
#include "core/chaos/TrustHorizon.h"

#include <QStringList>

namespace pendula {

struct CloudFrame;

// Results in plain words, as whole sentences.

/// Joins those that are not empty.
[[nodiscard]] QString sentences(QStringList parts);
/// The number of seconds, to one digit.
[[nodiscard]] QString roughTimeText(double seconds);
/// The exponent with its error, and what it means; or why there is none.
[[nodiscard]] QString lyapunovText(const LyapunovMeter &meter);
[[nodiscard]] QString splitText(const Separation &separation);
/// Says how the difference between A and B has grown.
[[nodiscard]] QString lawText(const Separation &separation);
[[nodiscard]] QString trustText(const Trust &trust);
/// In a few words, what a map has for one start.
[[nodiscard]] QString cellText(const MapRequest &request, double value, bool degrees);

/// That so many cells, orbits or pendulums could not be followed; empty for none.
[[nodiscard]] QString failuresText(std::int64_t failures);
/// That the cloud is in slow motion, or has lost some; else empty.
[[nodiscard]] QString cloudText(const CloudFrame &frame);

} // namespace pendula
