#include "core/fit/LiveTracker.h"
#include "core/fit/Wall.h"

#include <algorithm>

namespace pendula {

LiveTracker::LiveTracker(int width, int height, const Tap &tap, Pixels frame)
    : m_width(width), m_finder(width, height, 1), m_tap(tap),
      m_tappedFrame(frame.begin(), frame.end())
{
}

LiveTracker::Sight LiveTracker::see(double time, Pixels frame)
{
    constexpr std::size_t fewestSamples = 16;
    m_samples.show(frame);
    if (m_samples.samples().size() >= fewestSamples && time >= m_backgroundDue) {
        // It improves quickly at first, and then hardly changes.
        m_backgroundDue = time + std::clamp((time - m_tap.time) / 3, 0.4, 5.0);
        if (!m_colour)
            lookForBob();
        else
            m_finder.setBackground(wallBehind(m_samples, m_width, *m_colour));
    }
    if (!m_finder.background().empty() && changedShare(frame, m_finder.background()) > mostUnrest)
        return Sight::Shaken;
    if (!m_colour)
        return Sight::Waiting;
    return m_finder.follow(0, time, frame) ? Sight::Seen : Sight::Lost;
}

void LiveTracker::lookForBob()
{
    // A finger is often late, and then the bob is at the tap only in some later frame.
    Pixels frame = m_tappedFrame;
    std::optional<Glimpse> glimpse = glimpseOfBob(m_samples, m_width, m_tap, frame);
    for (auto later = m_samples.samples().rbegin(); !glimpse && later != m_samples.samples().rend();
         ++later) {
        frame = *later;
        glimpse = glimpseOfBob(m_samples, m_width, m_tap, frame);
    }
    m_finder.setBackground(glimpse ? wallBehind(m_samples, m_width, glimpse->colour)
                                   : m_samples.picture());
    if (!glimpse)
        return;
    m_finder.take(glimpse->tap, frame);
    if (bob().strength >= 3 * BobFinder::faintest)
        m_colour = bob().colour;
}

} // namespace pendula
