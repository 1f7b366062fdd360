#include "core/analysis/Forces.h"

#include "core/SinCos.h"

namespace pendula {

BobDynamics bobDynamics(const Dynamics &dynamics, const State &state, int link)
{
    const Chain &chain = dynamics.chain();
    const PerLink alpha = dynamics.accelerations(state.angle, state.rate);
    const SinCos rod = sinCos(state.angle[link]);

    BobDynamics result;
    double ax = 0;
    double ay = 0;
    for (int j = 0; j < chain.links; ++j) {
        const auto [sin, cos] = sinCos(state.angle[j]);
        const double rateSquared = state.rate[j] * state.rate[j];
        ax += chain.length[j] * (alpha[j] * cos - rateSquared * sin);
        ay += chain.length[j] * (alpha[j] * sin + rateSquared * cos);
        if (j == link)
            result = {ax, ay};
        // The rod carries and accelerates all the bobs from its own down.
        if (j >= link)
            result.tension += chain.mass[j] * ((ay + chain.gravity) * rod.cos - ax * rod.sin);
    }
    return result;
}

} // namespace pendula
