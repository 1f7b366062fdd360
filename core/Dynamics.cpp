#include "core/Dynamics.h"

#include "core/SinCos.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pendula {
namespace {

// Never fused, so that every processor gives the same bits.
double mulAdd(double a, double b, double c)
{
    return a * b + c;
}

double negMulAdd(double a, double b, double c)
{
    return c - a * b;
}

#include "core/Equations-inl.h"

template <int N>
Configuration<double, N> configurationAt(const Dynamics &dynamics, const PerLink &angle)
{
    std::array<double, N> sin;
    std::array<double, N> cos;
    for (int j = 0; j < N; ++j) {
        const SinCos rod = sinCos(angle[j]);
        sin[j] = rod.sin;
        cos[j] = rod.cos;
    }
    return {dynamics, sin, cos};
}

template <typename Function>
auto inConfiguration(const Dynamics &dynamics, const PerLink &angle, Function function)
{
    static_assert(maxLinks == 5);
    switch (dynamics.chain().links) {
    case 1:
        return function(configurationAt<1>(dynamics, angle));
    case 2:
        return function(configurationAt<2>(dynamics, angle));
    case 3:
        return function(configurationAt<3>(dynamics, angle));
    case 4:
        return function(configurationAt<4>(dynamics, angle));
    default:
        return function(configurationAt<5>(dynamics, angle));
    }
}

/// The first values of `from`, and then zeros.
template <std::size_t To, std::size_t From>
std::array<double, To> resized(const std::array<double, From> &from)
{
    std::array<double, To> to{};
    for (std::size_t j = 0; j < std::min(To, From); ++j)
        to[j] = from[j];
    return to;
}

} // namespace

Dynamics::Dynamics(const Chain &chain) : m_chain(chain)
{
    double massBelow = 0;
    for (int j = chain.links - 1; j >= 0; --j) {
        massBelow += chain.mass[j];
        m_moment[j] = massBelow * chain.length[j];
        m_weight[j] = m_moment[j] * chain.gravity;
        for (int k = 0; k <= j; ++k)
            m_coupling[j][k] = m_coupling[k][j] = m_moment[j] * chain.length[k];
    }
}

PerLink Dynamics::accelerations(const PerLink &angle, const PerLink &rate) const
{
    return inConfiguration(*this, angle, [&]<int N>(const Configuration<double, N> &at) {
        return resized<maxLinks>(at.accelerations(resized<N>(rate)));
    });
}

PerLink Dynamics::momenta(const PerLink &angle, const PerLink &rate) const
{
    return inConfiguration(*this, angle, [&](const auto &at) {
        PerLink momentum{};
        for (int j = 0; j < at.links; ++j) {
            for (int k = 0; k < at.links; ++k)
                momentum[j] += at.mass[j][k] * rate[k];
        }
        return momentum;
    });
}

CanonicalFlow Dynamics::canonicalFlow(const PerLink &angle, const PerLink &momentum) const
{
    return inConfiguration(*this, angle, [&]<int N>(const Configuration<double, N> &at) {
        CanonicalFlow flow{resized<maxLinks>(at.solve(resized<N>(momentum))), {}};
        for (int j = 0; j < N; ++j) {
            std::array<double, N> products;
            for (int k = 0; k < N; ++k)
                products[k] = flow.rate[j] * flow.rate[k];
            flow.torque[j] = at.torque(j, flow.rate[j], products);
        }
        return flow;
    });
}

double Dynamics::heating(const PerLink &rate) const
{
    double power = 0;
    for (int j = 0; j < m_chain.links; ++j)
        power += m_chain.damping * rate[j] * rate[j];
    return power;
}

double Dynamics::kineticEnergy(const State &state) const
{
    const PerLink momentum = momenta(state.angle, state.rate);
    return std::inner_product(momentum.begin(), momentum.end(), state.rate.begin(), 0.0) / 2;
}

double Dynamics::potentialEnergy(const State &state) const
{
    double raisedMoment = 0;
    for (int j = 0; j < m_chain.links; ++j) {
        // 2 sin²(θ/2) is 1 − cos θ, but keeps its digits in a tiny swing.
        const double halfSine = sinCos(state.angle[j] / 2).sin;
        raisedMoment += m_moment[j] * 2 * halfSine * halfSine;
    }
    return m_chain.gravity * raisedMoment;
}

double Dynamics::energy(const State &state) const
{
    return kineticEnergy(state) + potentialEnergy(state);
}

double Dynamics::liftEnergy() const
{
    return m_chain.gravity * std::accumulate(m_moment.begin(), m_moment.end(), 0.0);
}

double Dynamics::straightRate(double energy) const
{
    return std::sqrt(energy / kineticEnergy({.rate = {1, 1, 1, 1, 1}}));
}

} // namespace pendula
