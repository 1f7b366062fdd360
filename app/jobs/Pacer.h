#pragma once

#include <QDeadlineTimer>

#include <algorithm>

namespace pendula {

/// Says when work should next show how far it has come: often at first, and then more seldom, since
/// each frame takes a core from the work.
class Pacer
{
public:
    [[nodiscard]] bool isDue()
    {
        if (!m_next.hasExpired())
            return false;
        m_next.setRemainingTime(m_gap);
        m_gap = std::min(2 * m_gap, longestGap);
        return true;
    }

private:
    static constexpr std::chrono::milliseconds longestGap{320};

    std::chrono::milliseconds m_gap{40};
    QDeadlineTimer m_next{0};
};

} // namespace pendula
