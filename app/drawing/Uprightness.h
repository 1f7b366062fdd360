#pragma once

#include "app/drawing/Axis.h"
#include "core/Chain.h"

#include <optional>

namespace pendula {

/// Follows an angle through a run, to tell whether it keeps to the top. Its plot is then centred
/// there, and not cut there.
class Uprightness
{
public:
    /// Whether a direction within ±π is near to straight down.
    [[nodiscard]] static bool isLow(double angle) { return std::abs(angle) < pi / 4; }

    /// `time` is in s, and `angle` is within ±π.
    void add(double time, double angle);
    /// How far the angle has strayed from the top since it was last low, in rad; none unless it
    /// keeps to the top.
    [[nodiscard]] std::optional<Extent> straying(const Chain &chain) const;

private:
    Extent m_fromTop;
    std::optional<double> m_lastLow; ///< s
    double m_latest = 0;             ///< s
    bool m_hasBeenHigh = false;      ///< Since it was last low.
};

} // namespace pendula
