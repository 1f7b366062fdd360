#pragma once

#include "app/scene/Physics.h"

#include <map>

namespace pendula {

/// The physics of one run over time: what it started with, and each change in mid-swing.
class Timeline
{
public:
    explicit Timeline(const Physics &start = {}) { changeAt(0, start); }

    /// `time` is in s.
    [[nodiscard]] const Physics &at(double time) const { return inForceAt(time)->second; }
    /// True if replaying one scene from t = 0 would not lead to `time`.
    [[nodiscard]] bool hasChangedBy(double time) const { return inForceAt(time)->first > 0; }
    [[nodiscard]] bool changesAfter(double time) const { return m_changes.rbegin()->first > time; }

    /// `physics` holds from `time` on, and later changes are dropped.
    void changeAt(double time, const Physics &physics)
    {
        m_changes.erase(m_changes.lower_bound(time), m_changes.end());
        m_changes[time] = physics;
    }
    /// Drops the changes that no longer held at `time`.
    void forgetBefore(double time) { m_changes.erase(m_changes.begin(), inForceAt(time)); }

private:
    using Changes = std::map<double, Physics>;

    [[nodiscard]] Changes::const_iterator inForceAt(double time) const
    {
        const auto next = m_changes.upper_bound(time);
        return next == m_changes.begin() ? next : std::prev(next);
    }

    Changes m_changes; ///< Never empty.
};

} // namespace pendula
