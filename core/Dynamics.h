#pragma once

#include "core/Chain.h"

namespace pendula {

/// Hamilton's equations at one point of (θ, p).
struct CanonicalFlow {
    PerLink rate;   ///< dθ/dt, rad/s
    PerLink torque; ///< dp/dt, N·m
};

/// The equations of motion, M(θ) dω/dt = −C − G + Q, for any number of links.
///
/// The chain enters only through the coupling a, the moment h and the generalised force Q, so
/// other kinds of rod, friction or drive change nothing but those three.
class Dynamics
{
public:
    explicit Dynamics(const Chain &chain);

    [[nodiscard]] const Chain &chain() const { return m_chain; }

    /// dω/dt in rad/s².
    [[nodiscard]] PerLink accelerations(const PerLink &angle, const PerLink &rate) const;
    /// p = M ω, in kg·m²/s.
    [[nodiscard]] PerLink momenta(const PerLink &angle, const PerLink &rate) const;
    [[nodiscard]] CanonicalFlow canonicalFlow(const PerLink &angle, const PerLink &momentum) const;
    /// The rate at which Q turns motion into heat, in W.
    [[nodiscard]] double heating(const PerLink &rate) const;

    /// J
    [[nodiscard]] double kineticEnergy(const State &state) const;
    /// J, zero when hanging at rest.
    [[nodiscard]] double potentialEnergy(const State &state) const;
    /// Kinetic plus potential, in J.
    [[nodiscard]] double energy(const State &state) const;
    /// g Σ h: the work of lifting the whole chain from hanging to level, in J.
    [[nodiscard]] double liftEnergy() const;
    /// The rate, in rad/s, at which the chain would turn if it were straight and had this kinetic
    /// energy.
    [[nodiscard]] double straightRate(double energy) const;
    /// a, in kg·m².
    [[nodiscard]] double coupling(int j, int k) const { return m_coupling[j][k]; }
    /// h, in kg·m.
    [[nodiscard]] double moment(int link) const { return m_moment[link]; }
    /// h g, in N·m.
    [[nodiscard]] double weight(int link) const { return m_weight[link]; }
    /// The diagonal of M, in kg·m².
    [[nodiscard]] double inertia(int link) const { return m_coupling[link][link]; }

    bool operator==(const Dynamics &) const = default;

private:
    Chain m_chain;
    std::array<PerLink, maxLinks> m_coupling{}; ///< a, kg·m²
    PerLink m_moment{};                         ///< h, kg·m
    PerLink m_weight{};                         ///< h g, N·m
};

} // namespace pendula
