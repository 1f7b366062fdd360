#include "core/chaos/AbreastTwins.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace pendula {
namespace {

/// rad/s. A slower pace counts as rest; its square is about to underflow.
constexpr double leastPace = 1e-150;

/// A direction in phase space. Its rates are in the swarm's rateUnit, so that they weigh as
/// angles.
struct PhaseVector {
    PerLink angle{};
    PerLink rate{};

    [[nodiscard]] double dot(const PhaseVector &other) const
    {
        double sum = 0;
        for (int j = 0; j < maxLinks; ++j)
            sum += angle[j] * other.angle[j] + rate[j] * other.rate[j];
        return sum;
    }

    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }

    void add(double factor, const PhaseVector &other)
    {
        for (int j = 0; j < maxLinks; ++j) {
            angle[j] += factor * other.angle[j];
            rate[j] += factor * other.rate[j];
        }
    }
};

PhaseVector phaseVelocity(const Swarm &swarm, int lane, const SwarmSettings &settings)
{
    // With no whole turns, whose round-off would outweigh the sine of a rod that is balanced.
    State state = swarm.state(lane, settings.dynamics.chain().links);
    for (int j = 0; j < settings.dynamics.chain().links; ++j)
        state.angle[j] = std::atan2(swarm.link[j].sin[lane], swarm.link[j].cos[lane]);
    PhaseVector velocity{state.rate, settings.dynamicsOf(lane).accelerations(state)};
    for (double &acceleration : velocity.rate)
        acceleration /= settings.rateUnit;
    return velocity;
}

PhaseVector nudgeOf(const Swarm &swarm, int pair, const SwarmSettings &settings)
{
    const int twin = pair + Twins::pairs;
    PhaseVector nudge;
    for (int j = 0; j < settings.dynamics.chain().links; ++j) {
        const Swarm::Link &link = swarm.link[j];
        nudge.angle[j] = link.sin[twin] * link.cos[pair] - link.cos[twin] * link.sin[pair];
        nudge.rate[j] = (link.rate[twin] - link.rate[pair]) / settings.rateUnit;
    }
    return nudge;
}

/// Puts a twin at Twins::gap from its partner, in a direction that is not zero.
void placeTwin(Swarm &swarm, int pair, const SwarmSettings &settings, const PhaseVector &direction)
{
    const int twin = pair + Twins::pairs;
    const double scale = Twins::gap / direction.length();
    for (int j = 0; j < settings.dynamics.chain().links; ++j) {
        Swarm::Link &link = swarm.link[j];
        // For so small a turn, these are its sine and cosine to the last bit.
        const double sin = direction.angle[j] * scale;
        const double cos = 1 - sin * sin / 2;
        link.sin[twin] = link.sin[pair] * cos + link.cos[pair] * sin;
        link.cos[twin] = link.cos[pair] * cos - link.sin[pair] * sin;
        link.rate[twin] = link.rate[pair] + direction.rate[j] * scale * settings.rateUnit;
    }
}

} // namespace

bool AbreastTwins::suit(const Dynamics &dynamics, double duration)
{
    const Chain &chain = dynamics.chain();
    for (int link = 0; link < chain.links; ++link) {
        // Damping b slows a rod of inertia I in about I / b seconds.
        const double damping = chain.damping + chain.jointDamping[link]
                               + (link == 0 ? chain.dryFriction / Chain::creepRate : 0);
        if (damping * duration > dynamics.inertia(link))
            return false;
    }
    return !chain.drive.isOn();
}

void AbreastTwins::launch(Swarm &swarm, int pair, const SwarmSettings &settings, const State &start)
{
    assert(settings.twins && pair >= 0 && pair < Twins::pairs);
    swarm.launch(pair, settings, start);
    swarm.launch(pair + Twins::pairs, settings, start);
    const PhaseVector velocity = phaseVelocity(swarm, pair, settings);
    const PhaseVector across{{-velocity.rate[0]}, {velocity.angle[0]}};
    placeTwin(swarm, pair, settings, across.length() > leastPace ? across : PhaseVector{{1}});
    m_takenOut[pair] = -logPace(swarm, pair, settings);
}

void AbreastTwins::reinIn(Swarm &swarm, const SwarmSettings &settings)
{
    for (int pair = 0; pair < Twins::pairs; ++pair) {
        PhaseVector nudge = nudgeOf(swarm, pair, settings);
        const PhaseVector velocity = phaseVelocity(swarm, pair, settings);
        if (const double square = velocity.dot(velocity); square > leastPace * leastPace)
            nudge.add(-nudge.dot(velocity) / square, velocity);
        m_takenOut[pair] += std::log(nudge.length() / Twins::gap);
        placeTwin(swarm, pair, settings, nudge);
    }
}

Twins::PerPair AbreastTwins::growth(const Swarm &swarm, const SwarmSettings &settings) const
{
    Twins::PerPair logarithms = m_takenOut;
    for (int pair = 0; pair < Twins::pairs; ++pair)
        logarithms[pair] += logPace(swarm, pair, settings);
    return logarithms;
}

double logPace(const Swarm &swarm, int lane, const SwarmSettings &settings)
{
    return std::log(std::max(phaseVelocity(swarm, lane, settings).length(), leastPace));
}

} // namespace pendula
