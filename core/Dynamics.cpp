#include "core/Dynamics.h"

#include "core/Kinematics.h"
#include "core/PairEquations.h"
#include "core/Scalars.h"
#include "core/SinCos.h"
#include "core/SpringEquations.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace pendula {
namespace {

#include "core/Equations-inl.h"

constexpr auto asItIs = [](double number) { return number; };

/// The directions of a chain's N rods.
template <int N>
struct Rods {
    const Dynamics &dynamics;
    std::array<double, N> sin;
    std::array<double, N> cos;

    Rods(const Dynamics &dynamics, const PerLink &angle) : dynamics(dynamics)
    {
        for (int j = 0; j < N; ++j) {
            const SinCos rod = sinCos(angle[j]);
            sin[j] = rod.sin;
            cos[j] = rod.cos;
        }
    }

    [[nodiscard]] Configuration<double, N> configuration() const
    {
        return {dynamics.coefficients(), asItIs, sin, cos};
    }

    [[nodiscard]] Loads<double, N> loads(const std::array<double, N> &rate, double phase) const
    {
        const SinCos drive = sinCos(phase);
        return {dynamics.coefficients(),
                asItIs,
                dynamics.terms(),
                sin,
                cos,
                rate,
                drive.sin,
                drive.cos};
    }
};

template <typename Function>
auto withRods(const Dynamics &dynamics, const PerLink &angle, Function function)
{
    static_assert(maxLinks == 5);
    switch (dynamics.chain().links) {
    case 1:
        return function(Rods<1>(dynamics, angle));
    case 2:
        return function(Rods<2>(dynamics, angle));
    case 3:
        return function(Rods<3>(dynamics, angle));
    case 4:
        return function(Rods<4>(dynamics, angle));
    default:
        return function(Rods<5>(dynamics, angle));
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

Dynamics::Dynamics(const Chain &chain, const Chain *partner)
    : m_chain(chain), m_coefficients{.length = chain.length,
                                     .jointDamping = chain.jointDamping,
                                     .damping = chain.damping,
                                     .drag = chain.drag,
                                     .dryFriction = chain.dryFriction,
                                     .driveRate = chain.drive.rate(),
                                     .torque = chain.drive.peakTorque(),
                                     .strokeX = chain.drive.strokeX(),
                                     .strokeY = chain.drive.strokeY()},
      m_terms{.drag = chain.drag > 0,
              .dryFriction = chain.dryFriction > 0,
              .torque = chain.drive.kind == DriveKind::Torque,
              .shaking = chain.drive.shakes()}
{
    assert(chain.links >= 1 && chain.links <= maxLinks);
    Coefficients<double> &of = m_coefficients;
    for (int j = chain.links - 1; j >= 0; --j) {
        const double length = of.length[j] = chain.drop(j);
        m_mass += chain.mass[j]; // So far, all that hangs from the end of rod j.
        of.moment[j] = (m_mass + chain.rodMass[j] / 2) * length;
        of.weight[j] = of.moment[j] * chain.gravity;
        of.coupling[j][j] = (m_mass + chain.rodMass[j] / 3) * length * length + chain.inertia[j];
        for (int k = 0; k < j; ++k)
            of.coupling[j][k] = of.coupling[k][j] = of.moment[j] * chain.length[k];
        m_mass += chain.rodMass[j];
        m_terms.jointDamping |= chain.jointDamping[j] > 0;
    }

    if (chain.hasSpring()) {
        m_equations = std::make_shared<SpringEquations>(chain, m_coefficients, m_terms);
    } else if (chain.isCoupled() && partner) {
        m_partner = std::make_shared<Chain>(*partner);
        m_equations = std::make_shared<PairEquations>(chain, *partner);
    } else if (chain.hasLowPivot()) {
        const double rod = chain.length[0];
        const double toMiddle = rod / 2 - chain.pivotDepth;
        of.moment[0] = m_mass * chain.centreDistance();
        of.weight[0] = of.moment[0] * chain.gravity;
        of.coupling[0][0] = chain.mass[0] * of.length[0] * of.length[0]
                            + chain.rodMass[0] * (rod * rod / 12 + toMiddle * toMiddle)
                            + chain.inertia[0];
    }
    if (m_equations)
        of.coupling[1][1] = m_equations->inertias({})[1];
}

bool Dynamics::operator==(const Dynamics &other) const
{
    return m_chain == other.m_chain
           && (m_partner && other.m_partner ? *m_partner == *other.m_partner
                                            : m_partner == other.m_partner);
}

PerLink Dynamics::accelerations(const PerLink &angle, const PerLink &rate, double phase) const
{
    if (m_equations)
        return m_equations->accelerations({.angle = angle, .rate = rate, .phase = phase});
    return withRods(*this, angle, [&]<int N>(const Rods<N> &rods) {
        Configuration<double, N> at = rods.configuration();
        if (m_terms.any())
            at.apply(rods.loads(resized<N>(rate), phase));
        return resized<maxLinks>(at.accelerations(resized<N>(rate)));
    });
}

PerLink Dynamics::momenta(const PerLink &angle, const PerLink &rate) const
{
    if (m_equations) {
        const auto [first, second] = m_equations->inertias(angle);
        return {first * rate[0], second * rate[1]};
    }
    return withRods(*this, angle, [&]<int N>(const Rods<N> &rods) {
        const Configuration<double, N> at = rods.configuration();
        PerLink momentum{};
        for (int j = 0; j < N; ++j) {
            for (int k = 0; k < N; ++k)
                momentum[j] += at.mass[j][k] * rate[k];
        }
        return momentum;
    });
}

CanonicalFlow Dynamics::canonicalFlow(const PerLink &angle, const PerLink &momentum,
                                      double phase) const
{
    if (m_equations) {
        const auto [first, second] = m_equations->inertias(angle);
        const PerLink rate{momentum[0] / first, momentum[1] / second};
        return {rate, m_equations->forces({.angle = angle, .rate = rate, .phase = phase})};
    }
    return withRods(*this, angle, [&]<int N>(const Rods<N> &rods) {
        Configuration<double, N> at = rods.configuration();
        CanonicalFlow flow{resized<maxLinks>(at.solve(resized<N>(momentum))), {}};
        if (m_terms.any())
            at.apply(rods.loads(resized<N>(flow.rate), phase));
        for (int j = 0; j < N; ++j) {
            std::array<double, N> products;
            for (int k = 0; k < N; ++k)
                products[k] = flow.rate[j] * flow.rate[k];
            flow.torque[j] = at.torque(j, flow.rate[j], products);
        }
        return flow;
    });
}

Power Dynamics::power(const State &state) const
{
    if (m_equations)
        return m_equations->power(state);
    if (!m_terms.any())
        return {heating(state.rate), 0};
    return withRods(*this, state.angle, [&]<int N>(const Rods<N> &rods) {
        const Loads<double, N> loads = rods.loads(resized<N>(state.rate), state.phase);
        Power power{heating(state.rate) + loads.heating,
                    m_coefficients.torque * sinCos(state.phase).cos * state.rate[0]};
        if (!m_terms.shaking)
            return power;

        // The pivot pushes with whatever changes the chain's momentum, but for weight and drag.
        Configuration<double, N> at = rods.configuration();
        at.apply(loads);
        const std::array<double, N> alpha = at.accelerations(resized<N>(state.rate));
        const BobMotion pivot = pivotMotion(m_chain, state);
        const double stiffness = m_coefficients.driveRate * m_coefficients.driveRate;
        double forceX = -m_mass * stiffness * pivot.x - loads.dragX;
        double forceY = m_mass * (m_chain.gravity - stiffness * pivot.y) - loads.dragY;
        for (int j = 0; j < N; ++j) {
            const double square = state.rate[j] * state.rate[j];
            forceX += moment(j) * (alpha[j] * rods.cos[j] - square * rods.sin[j]);
            forceY += moment(j) * (alpha[j] * rods.sin[j] + square * rods.cos[j]);
        }
        power.driving = forceX * pivot.vx + forceY * pivot.vy;
        return power;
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
    if (m_equations)
        return m_equations->kineticEnergy(state);
    const PerLink momentum = momenta(state.angle, state.rate);
    double energy =
        std::inner_product(momentum.begin(), momentum.end(), state.rate.begin(), 0.0) / 2;
    if (m_terms.shaking) {
        const BobMotion pivot = pivotMotion(m_chain, state);
        energy += m_mass * (pivot.vx * pivot.vx + pivot.vy * pivot.vy) / 2;
        for (int j = 0; j < m_chain.links; ++j) {
            const SinCos rod = sinCos(state.angle[j]);
            energy += moment(j) * state.rate[j] * (pivot.vx * rod.cos + pivot.vy * rod.sin);
        }
    }
    return energy;
}

double Dynamics::potentialEnergy(const State &state) const
{
    if (m_equations)
        return m_equations->potentialEnergy(state);
    double raisedMoment = m_mass * pivotMotion(m_chain, state).y;
    for (int j = 0; j < m_chain.links; ++j) {
        // 2 sin²(θ/2) is 1 − cos θ, but keeps its digits in a tiny swing.
        const double halfSine = sinCos(state.angle[j] / 2).sin;
        raisedMoment += moment(j) * 2 * halfSine * halfSine;
    }
    return m_chain.gravity * raisedMoment;
}

double Dynamics::energy(const State &state) const
{
    return kineticEnergy(state) + potentialEnergy(state);
}

double Dynamics::liftEnergy() const
{
    const PerLink &moments = m_coefficients.moment;
    return m_chain.gravity * std::accumulate(moments.begin(), moments.end(), 0.0);
}

double Dynamics::straightRate(double energy) const
{
    State turning;
    std::fill_n(turning.rate.begin(), m_chain.links, 1);
    return std::sqrt(energy / kineticEnergy(turning));
}

} // namespace pendula
