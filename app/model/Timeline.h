#pragma once

#include "app/scene/Scene.h"

#include <map>

namespace pendula {

/// The physics of one run over time: what it started with, and each change in mid-swing.
class Timeline
{
public:
    explicit Timeline(const Scene &start = {}) { changeAt(0, start); }

    /// A scene of which only the physics means anything. `time` is in s.
    [[nodiscard]] const Scene &at(double time) const { return inForceAt(time)->second; }
    /// True if replaying one scene from t = 0 would not lead to `time`.
    [[nodiscard]] bool hasChangedBy(double time) const { return inForceAt(time)->first > 0; }
    [[nodiscard]] bool changesAfter(double time) const { return m_changes.rbegin()->first > time; }

    /// The physics of `scene` holds from `time` on, and later changes are dropped.
    void changeAt(double time, const Scene &scene)
    {
        m_changes.erase(m_changes.lower_bound(time), m_changes.end());
        m_changes[time].takePhysicsFrom(scene);
    }
    /// Drops the changes that no longer held at `time`.
    void forgetBefore(double time) { m_changes.erase(m_changes.begin(), inForceAt(time)); }

private:
    using Changes = std::map<double, Scene>;

    [[nodiscard]] Changes::const_iterator inForceAt(double time) const
    {
        const auto next = m_changes.upper_bound(time);
        return next == m_changes.begin() ? next : std::prev(next);
    }

    Changes m_changes; ///< Never empty.
};

} // namespace pendula
