#include "core/chaos/Twins.h"

#include <cmath>

namespace pendula {
namespace {

/// A twin's distance stays within this factor of Twins::gap.
constexpr double twinLeeway = 30;

/// Of each twin's distance, against Twins::gap.
Twins::PerPair squaredStretches(const Swarm &swarm, const SwarmSettings &settings)
{
    Twins::PerPair sums{};
    const auto add = [&](const Swarm::Row &row, double scale) {
        for (int pair = 0; pair < Twins::pairs; ++pair) {
            const double gap = (row[pair + Twins::pairs] - row[pair]) * scale;
            sums[pair] += gap * gap;
        }
    };
    for (int j = 0; j < settings.dynamics.chain().links; ++j) {
        add(swarm.link[j].sin, 1 / Twins::gap);
        add(swarm.link[j].cos, 1 / Twins::gap);
        add(swarm.link[j].rate, 1 / Twins::gap / settings.rateUnit);
    }
    return sums;
}

} // namespace

void Twins::launch(Swarm &swarm, int pair, const SwarmSettings &settings, State start)
{
    swarm.launch(pair, settings, start);
    // Outwards, so that mirrored starts have mirrored twins.
    start.angle[0] += std::copysign(gap, start.angle[0]);
    swarm.launch(pair + pairs, settings, start);
    m_takenOut[pair] = 0;
}

void Twins::reinIn(Swarm &swarm, const SwarmSettings &settings)
{
    constexpr double limit = twinLeeway * twinLeeway;
    const PerPair squares = squaredStretches(swarm, settings);
    for (int pair = 0; pair < pairs; ++pair) {
        if (squares[pair] < limit && squares[pair] > 1 / limit)
            continue;
        const double stretch = std::sqrt(squares[pair]);
        m_takenOut[pair] += std::log(stretch);
        for (int j = 0; j < settings.dynamics.chain().links; ++j) {
            Swarm::Link &link = swarm.link[j];
            for (Swarm::Row *row : {&link.sin, &link.cos, &link.rate}) {
                double &twin = (*row)[pair + pairs];
                twin = (*row)[pair] + (twin - (*row)[pair]) / stretch;
            }
        }
    }
}

Twins::PerPair Twins::growth(const Swarm &swarm, const SwarmSettings &settings) const
{
    PerPair logarithms = squaredStretches(swarm, settings);
    for (int pair = 0; pair < pairs; ++pair)
        logarithms[pair] = m_takenOut[pair] + std::log(logarithms[pair]) / 2;
    return logarithms;
}

} // namespace pendula
