#pragma once

#include "core/Simulation.h"

#include <functional>

namespace pendula {

// The Poincaré section of a double pendulum: where θ₁ passes 0 (mod 2π) with ω₁ > 0.

struct SectionPoint {
    double angle;    ///< θ₂ in rad, within ±π
    double momentum; ///< p₂ in kg·m²/s

    bool operator==(const SectionPoint &) const = default;
};

[[nodiscard]] SectionPoint sectionPointOf(const Dynamics &dynamics, const State &state);

/// The part of the section that one energy allows.
class PoincareSection
{
public:
    /// `chain` has two links. Friction and any drive are left out, since the energy would not last.
    /// `energy` is in J above hanging at rest.
    PoincareSection(Chain chain, double energy);

    [[nodiscard]] const Dynamics &dynamics() const { return m_dynamics; }
    [[nodiscard]] double energy() const { return m_energy; }

    /// The largest |θ₂| in rad.
    [[nodiscard]] double widestAngle() const;
    /// The largest |p₂| at this θ₂, in kg·m²/s; zero beyond the widest angle.
    [[nodiscard]] double largestMomentum(double angle) const;
    /// The start of the orbit through a point; none where the energy forbids it.
    [[nodiscard]] std::optional<State> startAt(SectionPoint point) const;
    /// `count` starts from all over the section; none without energy.
    [[nodiscard]] std::vector<State> spreadStarts(int count) const;

private:
    Dynamics m_dynamics;
    double m_energy;
};

/// Moves `simulation` on to `time` in s, and shows `visit` a copy of it at each moment on the way
/// at which A is on the section. That is found by side steps, which leave the run undisturbed.
/// Under a drive, the section of any chain is where the phase is zero.
[[nodiscard]] std::optional<Failure>
visitSectionCrossings(Simulation &simulation, double time,
                      const std::function<void(const Simulation &)> &visit);

} // namespace pendula
