#pragma once

#include "core/chaos/Twins.h"

namespace pendula {

/// Twins for a motion that does not die away, each kept abreast of its partner: neither ahead of
/// it on the path nor behind.
///
/// A twin that only lags is the same motion a moment later, which says nothing about chaos. Yet
/// near a saddle, such as the top of a swing, the lag is a thousandfold nearer than at the bottom,
/// so plain Twins are pushed out and drawn back in every cycle. Each such move is along a chord,
/// and changes the twin's energy by the square of its length. Beside a saddle the period is so
/// sensitive to the energy that this makes as much lag again, and the errors compound like chaos.
///
/// So the lag is dropped after each step, and what is measured is the area between the nudge and
/// the velocity in phase space. The velocity stays bounded, so the area has the nudge's exponent.
/// For one undamped link it is constant, by Liouville's theorem.
class AbreastTwins
{
public:
    /// For a run of `duration` s. Where they do not, plain Twins serve: a motion that dies away has
    /// no pace to keep abreast of, but leaves any saddle's energy behind; and under a drive, a twin
    /// that lags is another motion.
    [[nodiscard]] static bool suit(const Dynamics &dynamics, double duration);

    /// The twin starts with a nudge to θ₁ and ω₁ that is square to the path.
    void launch(Swarm &swarm, int pair, const SwarmSettings &settings, const State &start);
    /// Call after each step. It puts each twin back, abreast and at its first distance.
    void reinIn(Swarm &swarm, const SwarmSettings &settings);
    /// The natural logarithm of the factor by which each area has grown.
    [[nodiscard]] Twins::PerPair growth(const Swarm &swarm, const SwarmSettings &settings) const;

private:
    /// The logarithm of all stretch that reinIn has undone, less that of the first pace.
    Twins::PerPair m_takenOut{};
};

/// The natural logarithm of a lane's pace: its speed in phase space, in rad/s. Finite even at rest.
[[nodiscard]] double logPace(const Swarm &swarm, int lane, const SwarmSettings &settings);

} // namespace pendula
