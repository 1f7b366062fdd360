#include "core/Dynamics.h"

#include "core/SinCos.h"

#include <cmath>
#include <numeric>

namespace pendula {

/// Everything that depends on the angles alone. N is a template parameter only so that the loops
/// unroll: every number of links runs this same code.
template <int N>
struct Dynamics::Configuration {
    using Matrix = std::array<std::array<double, N>, N>;
    static constexpr int links = N;

    Matrix mass;                        ///< aⱼₖ cos(θⱼ − θₖ)
    Matrix swirl;                       ///< aⱼₖ sin(θⱼ − θₖ)
    std::array<double, N> weightTorque; ///< G

    Configuration(const Dynamics &dynamics, const PerLink &angle)
    {
        std::array<SinCos, N> rod;
        for (int j = 0; j < N; ++j) {
            rod[j] = sinCos(angle[j]);
            weightTorque[j] = dynamics.m_moment[j] * dynamics.m_chain.gravity * rod[j].sin;
            mass[j][j] = dynamics.m_coupling[j][j];
            swirl[j][j] = 0;
            for (int k = 0; k < j; ++k) {
                const double a = dynamics.m_coupling[j][k];
                mass[j][k] = mass[k][j] = a * (rod[j].cos * rod[k].cos + rod[j].sin * rod[k].sin);
                swirl[j][k] = a * (rod[j].sin * rod[k].cos - rod[j].cos * rod[k].sin);
                swirl[k][j] = -swirl[j][k];
            }
        }
    }

    /// M⁻¹ b. M is positive definite, so elimination needs no pivoting.
    [[nodiscard]] PerLink solve(PerLink b) const
    {
        Matrix m = mass;
        std::array<double, N> reciprocal;
        for (int j = 0; j < N; ++j) {
            reciprocal[j] = 1 / m[j][j];
            for (int row = j + 1; row < N; ++row) {
                const double factor = m[j][row] * reciprocal[j];
                for (int k = row; k < N; ++k)
                    m[row][k] -= factor * m[j][k];
                b[row] -= factor * b[j];
            }
        }
        for (int j = N - 1; j >= 0; --j) {
            for (int k = j + 1; k < N; ++k)
                b[j] -= m[j][k] * b[k];
            b[j] *= reciprocal[j];
        }
        return b;
    }
};

template <typename Function>
auto Dynamics::inConfiguration(const PerLink &angle, Function function) const
{
    static_assert(maxLinks == 5);
    switch (m_chain.links) {
    case 1:
        return function(Configuration<1>(*this, angle));
    case 2:
        return function(Configuration<2>(*this, angle));
    case 3:
        return function(Configuration<3>(*this, angle));
    case 4:
        return function(Configuration<4>(*this, angle));
    default:
        return function(Configuration<5>(*this, angle));
    }
}

Dynamics::Dynamics(const Chain &chain) : m_chain(chain)
{
    double massBelow = 0;
    for (int j = chain.links - 1; j >= 0; --j) {
        massBelow += chain.mass[j];
        m_moment[j] = massBelow * chain.length[j];
        for (int k = 0; k <= j; ++k)
            m_coupling[j][k] = m_coupling[k][j] = m_moment[j] * chain.length[k];
    }
}

PerLink Dynamics::accelerations(const PerLink &angle, const PerLink &rate) const
{
    return inConfiguration(angle, [&](const auto &at) {
        PerLink torque{};
        for (int j = 0; j < at.links; ++j) {
            torque[j] = generalisedForce(rate[j]) - at.weightTorque[j];
            for (int k = 0; k < at.links; ++k)
                torque[j] -= at.swirl[j][k] * (rate[k] * rate[k]);
        }
        return at.solve(torque);
    });
}

PerLink Dynamics::momenta(const PerLink &angle, const PerLink &rate) const
{
    return inConfiguration(angle, [&](const auto &at) {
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
    return inConfiguration(angle, [&](const auto &at) {
        CanonicalFlow flow{at.solve(momentum), {}};
        for (int j = 0; j < at.links; ++j) {
            flow.torque[j] = generalisedForce(flow.rate[j]) - at.weightTorque[j];
            for (int k = 0; k < at.links; ++k)
                flow.torque[j] -= at.swirl[j][k] * (flow.rate[j] * flow.rate[k]);
        }
        return flow;
    });
}

double Dynamics::heating(const PerLink &rate) const
{
    double power = 0;
    for (int j = 0; j < m_chain.links; ++j)
        power -= generalisedForce(rate[j]) * rate[j];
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
