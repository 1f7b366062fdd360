#pragma once

#include <array>
#include <deque>

namespace pendula {

/// One reading of a live source: a bob's x and y in px, or a phone's three rates in rad/s.
struct LiveReading {
    double time; ///< s
    std::array<double, 3> values;
};

/// The latest readings of one timing. It forgets the oldest, so its memory does not grow.
class Take
{
public:
    static constexpr double keptSeconds = 120;

    [[nodiscard]] const std::deque<LiveReading> &readings() const { return m_readings; }
    [[nodiscard]] bool hasForgotten() const { return m_hasForgotten; }

    /// Passes over a reading that comes too soon after the last to tell anything new.
    void add(const LiveReading &reading)
    {
        constexpr double shortestStep = 0.004; // s
        if (!m_readings.empty() && !(reading.time >= m_readings.back().time + shortestStep))
            return;
        m_readings.push_back(reading);
        while (m_readings.front().time < reading.time - keptSeconds) {
            m_readings.pop_front();
            m_hasForgotten = true;
        }
    }

private:
    std::deque<LiveReading> m_readings;
    bool m_hasForgotten = false;
};

} // namespace pendula
