#include "core/fit/LiveTracker.h"

#include <algorithm>

namespace pendula {

LiveTracker::LiveTracker(int width, int height, const Tap &tap, Pixels frame)
    : m_finder(width, height, 1), m_tap(tap), m_tappedFrame(frame.begin(), frame.end())
{
}

LiveTracker::Sight LiveTracker::see(double time, Pixels frame)
{
    constexpr std::size_t fewestSamples = 16;
    m_samples.show(frame);
    if (m_samples.sampleCount() >= fewestSamples && time >= m_backgroundDue) {
        m_finder.setBackground(m_samples.picture());
        // It improves quickly at first, and then hardly changes.
        m_backgroundDue = time + std::clamp((time - m_tap.time) / 3, 0.4, 5.0);
        if (!m_tappedFrame.empty()) {
            m_finder.take(m_tap, m_tappedFrame);
            if (bob().strength >= 3 * BobFinder::faintest)
                m_tappedFrame = std::vector<std::uint8_t>();
        }
    }
    if (!m_finder.background().empty() && changedShare(frame, m_finder.background()) > mostUnrest)
        return Sight::Shaken;
    if (!m_tappedFrame.empty())
        return Sight::Waiting;
    return m_finder.follow(0, time, frame) ? Sight::Seen : Sight::Lost;
}

} // namespace pendula
