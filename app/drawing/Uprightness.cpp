#include "app/drawing/Uprightness.h"

#include "core/Kinematics.h"

namespace pendula {

void Uprightness::add(double time, double angle)
{
    m_latest = time;
    if (isLow(angle)) {
        m_lastLow = time;
        m_fromTop = {};
        m_hasBeenHigh = false;
    } else {
        const double fromTop = wrapAngle(angle - pi);
        m_fromTop.add(fromTop);
        m_hasBeenHigh = m_hasBeenHigh || isLow(fromTop);
    }
}

std::optional<Extent> Uprightness::straying(const Chain &chain) const
{
    // Any wide swing lingers near the top, so it must outstay several small ones. Only a shaken
    // pivot is trusted to hold it up from the start.
    constexpr double swings = 5;
    const double swing = 2 * pi * std::sqrt(reach(chain) / chain.gravity);
    const bool stays =
        (chain.drive.shakes() && !m_lastLow) || m_latest - m_lastLow.value_or(0) > swings * swing;
    return m_hasBeenHigh && stays ? std::optional(m_fromTop) : std::nullopt;
}

} // namespace pendula
