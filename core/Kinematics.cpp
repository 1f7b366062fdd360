#include "core/Kinematics.h"

#include "core/SinCos.h"

#include <cmath>
#include <numeric>

namespace pendula {

double BobMotion::speed() const
{
    return std::sqrt(vx * vx + vy * vy);
}

BobMotion pivotMotion(const Chain &chain, const State &state)
{
    const Drive &drive = chain.drive;
    if (!drive.shakes())
        return {};
    const auto [sin, cos] = sinCos(state.phase);
    const double sway = -drive.rate() * sin;
    return {drive.strokeX() * cos, drive.strokeY() * cos, drive.strokeX() * sway,
            drive.strokeY() * sway};
}

BobMotion bobMotion(const Chain &chain, const State &state, int link)
{
    BobMotion bob = pivotMotion(chain, state);
    for (int j = 0; j <= link; ++j) {
        const auto [sin, cos] = sinCos(state.angle[j]);
        bob.x += chain.length[j] * sin;
        bob.y -= chain.length[j] * cos;
        bob.vx += chain.length[j] * cos * state.rate[j];
        bob.vy += chain.length[j] * sin * state.rate[j];
    }
    return bob;
}

BobMotion tipMotion(const Chain &chain, const State &state)
{
    return bobMotion(chain, state, chain.links - 1);
}

double reach(const Chain &chain)
{
    return std::accumulate(chain.length.begin(), chain.length.begin() + chain.links, 0.0);
}

double sweptReach(const Chain &chain)
{
    return reach(chain) + chain.drive.strokeX() + chain.drive.strokeY();
}

double wrapAngle(double angle)
{
    return std::remainder(angle, 2 * pi);
}

} // namespace pendula
