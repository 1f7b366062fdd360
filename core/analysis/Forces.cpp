#include "core/analysis/Forces.h"

#include "core/Kinematics.h"
#include "core/SinCos.h"

#include <cassert>

namespace pendula {

BobDynamics bobDynamics(const Dynamics &dynamics, const State &state, int link)
{
    assert(link >= 0 && link < dynamics.chain().links);
    const Chain &chain = dynamics.chain();
    const PerLink alpha = dynamics.accelerations(state);
    const SinCos rod = sinCos(state.angle[link]);

    BobDynamics result;
    const BobMotion pivot = pivotMotion(chain, state);
    const double stiffness = chain.drive.rate() * chain.drive.rate();
    double ax = 0 - stiffness * pivot.x;
    double ay = 0 - stiffness * pivot.y;
    // The pull along the rod that 1 kg needs to keep up with the joint last reached.
    const auto pullPerMass = [&] { return (ay + chain.gravity) * rod.cos - ax * rod.sin; };
    for (int j = 0; j < chain.links; ++j) {
        const auto [sin, cos] = sinCos(state.angle[j]);
        const double rateSquared = state.rate[j] * state.rate[j];
        const double atTop = pullPerMass();
        ax += chain.length[j] * (alpha[j] * cos - rateSquared * sin);
        ay += chain.length[j] * (alpha[j] * sin + rateSquared * cos);
        if (j == link)
            result = {ax, ay};
        if (j < link)
            continue;
        // The rod carries and accelerates all the rods and bobs from its own down, against drag.
        const BobMotion bob = bobMotion(chain, state, j);
        result.tension += chain.mass[j] * pullPerMass()
                          + chain.rodMass[j] * (atTop + pullPerMass()) / 2
                          + chain.drag * bob.speed() * (bob.vy * rod.cos - bob.vx * rod.sin);
    }
    return result;
}

} // namespace pendula
