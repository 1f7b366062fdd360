#pragma once

#include "core/chaos/Swarm.h"

namespace pendula {

/// Benettin's method in a swarm that has twins. Each lane of the first half has a twin
/// close by in the second, and the growth of their distance is added up.
class Twins
{
public:
    static constexpr int pairs = Swarm::lanes / 2;
    /// rad from a partner to its twin: near enough to be linear, yet far above round-off.
    static constexpr double gap = 1e-7;
    using PerPair = std::array<double, pairs>;

    /// The twin starts with a nudge to θ₁.
    void launch(Swarm &swarm, int pair, const SwarmSettings &settings, State start);
    /// Call after each step. It moves back each twin that has come too far or too near.
    void reinIn(Swarm &swarm, const SwarmSettings &settings);
    /// The natural logarithm of the factor by which each nudge has grown.
    [[nodiscard]] PerPair growth(const Swarm &swarm, const SwarmSettings &settings) const;

private:
    PerPair m_takenOut{}; ///< The logarithm of all stretch that reinIn has undone.
};

} // namespace pendula
