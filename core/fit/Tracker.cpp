#include "core/fit/Tracker.h"

#include "core/fit/MeasuredSeries.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

/// Of frames that wait for a background, which needs some swings.
constexpr std::size_t mostWaitingBytes = 130'000'000;
constexpr std::size_t mostWaitingFrames = 600;

} // namespace

Tracker::Tracker(int width, int height, std::vector<Tap> taps)
    : m_taps(std::move(taps)),
      m_finder(width, height, std::ranges::max(m_taps, {}, &Tap::link).link + 1)
{
    m_track.places.resize(m_finder.bobs().size());
}

void Tracker::add(double time, Pixels frame)
{
    m_samples.show(frame);
    const std::size_t mostWaiting = std::min(mostWaitingFrames, mostWaitingBytes / frame.size());
    m_waitingFrames.reserve(mostWaiting * frame.size());
    m_waitingFrames.insert(m_waitingFrames.end(), frame.begin(), frame.end());
    m_waitingTimes.push_back(time);
    if (m_waitingTimes.size() >= mostWaiting)
        catchUp();
}

Track Tracker::finish()
{
    catchUp();
    m_track.unrest = medianOf(m_unrest);
    return std::move(m_track);
}

void Tracker::catchUp()
{
    if (!m_waitingTimes.empty())
        m_finder.setBackground(m_samples.picture());
    Pixels rest = m_waitingFrames;
    for (const double time : m_waitingTimes) {
        const Pixels frame = rest.first(m_finder.background().size());
        rest = rest.subspan(frame.size());
        m_track.times.push_back(time);
        if (m_track.times.size() % 8 == 0)
            m_unrest.push_back(changedShare(frame, m_finder.background()));
        for (int link = 0; link < std::ssize(m_finder.bobs()); ++link) {
            const bool isSeen = takeTap(link, time, frame) || m_finder.follow(link, time, frame);
            m_track.places[link].push_back(isSeen ? m_finder.bobs()[link].place
                                                  : DataPoint{NAN, NAN});
        }
    }
    m_waitingTimes.clear();
    m_waitingFrames.clear();
}

bool Tracker::takeTap(int link, double time, Pixels frame)
{
    const auto tap = std::ranges::find_if(
        m_taps, [&](const Tap &one) { return one.link == link && one.time <= time + 1e-3; });
    if (tap == m_taps.end())
        return false;
    m_finder.take({time, link, tap->x, tap->y}, frame);
    m_taps.erase(tap);
    return true;
}

} // namespace pendula
