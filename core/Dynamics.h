#pragma once

#include "core/Coefficients.h"

namespace pendula {

/// Hamilton's equations at one point of (θ, p).
struct CanonicalFlow {
    PerLink rate;   ///< dθ/dt, rad/s
    PerLink torque; ///< dp/dt, N·m
};

/// In W.
struct Power {
    double heating; ///< Of all kinds of friction.
    double driving;
};

/// The equations of motion, M(θ) dω/dt = −C − G + Q, for any number of links. Energies are those
/// in the room, where the pivot may be moving.
class Dynamics
{
public:
    explicit Dynamics(const Chain &chain);

    [[nodiscard]] const Chain &chain() const { return m_chain; }

    [[nodiscard]] const Coefficients<double> &coefficients() const { return m_coefficients; }
    [[nodiscard]] const Terms &terms() const { return m_terms; }

    /// dω/dt in rad/s².
    [[nodiscard]] PerLink accelerations(const PerLink &angle, const PerLink &rate,
                                        double phase) const;
    [[nodiscard]] PerLink accelerations(const State &state) const
    {
        return accelerations(state.angle, state.rate, state.phase);
    }
    /// p = M ω, in kg·m²/s.
    [[nodiscard]] PerLink momenta(const PerLink &angle, const PerLink &rate) const;
    [[nodiscard]] CanonicalFlow canonicalFlow(const PerLink &angle, const PerLink &momentum,
                                              double phase) const;
    /// The rate at which the damping b alone turns motion into heat, in W.
    [[nodiscard]] double heating(const PerLink &rate) const;
    [[nodiscard]] Power power(const State &state) const;

    /// J
    [[nodiscard]] double kineticEnergy(const State &state) const;
    /// J, zero when hanging from the pivot's middle place.
    [[nodiscard]] double potentialEnergy(const State &state) const;
    /// Kinetic plus potential, in J.
    [[nodiscard]] double energy(const State &state) const;
    /// g Σ h: the work of lifting the whole chain from hanging to level, in J.
    [[nodiscard]] double liftEnergy() const;
    /// The rate, in rad/s, at which the chain would turn if it were straight and had this kinetic
    /// energy.
    [[nodiscard]] double straightRate(double energy) const;
    /// a, in kg·m².
    [[nodiscard]] double coupling(int j, int k) const { return m_coefficients.coupling[j][k]; }
    /// h, in kg·m.
    [[nodiscard]] double moment(int link) const { return m_coefficients.moment[link]; }
    /// h g, in N·m.
    [[nodiscard]] double weight(int link) const { return m_coefficients.weight[link]; }
    /// The diagonal of M, in kg·m².
    [[nodiscard]] double inertia(int link) const { return m_coefficients.coupling[link][link]; }

    bool operator==(const Dynamics &) const = default;

private:
    Chain m_chain;
    Coefficients<double> m_coefficients;
    Terms m_terms;
    double m_mass = 0; ///< kg of all rods and bobs
};

} // namespace pendula
