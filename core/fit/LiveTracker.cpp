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
        if (!m_tappedFrame.empty())
            m_colour = colourOfBob(m_samples, m_width, m_tap, m_tappedFrame);
        m_finder.setBackground(m_colour ? wallBehind(m_samples, m_width, *m_colour)
                                        : m_samples.picture());
        if (!m_tappedFrame.empty() && m_colour) {
            m_finder.take(m_tap, m_tappedFrame);
            if (bob().strength >= 3 * BobFinder::faintest) {
                m_tappedFrame = std::vector<std::uint8_t>();
                m_colour = bob().colour;
            }
        }
    }
    if (!m_finder.background().empty() && changedShare(frame, m_finder.background()) > mostUnrest)
        return Sight::Shaken;
    if (!m_tappedFrame.empty())
        return Sight::Waiting;
    return m_finder.follow(0, time, frame) ? Sight::Seen : Sight::Lost;
}

} // namespace pendula
