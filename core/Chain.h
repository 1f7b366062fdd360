#pragma once

#include <array>
#include <cmath>
#include <limits>

namespace pendula {

inline constexpr int maxLinks = 5;
inline constexpr double pi = 3.14159265358979323846; // The moc of Qt 6.4 cannot read <numbers>.

/// One value for each link, from the pivot down.
using PerLink = std::array<double, maxLinks>;

enum class DriveKind { None, Torque, Sideways, Vertical };

/// A torque on the first link, or a shaking of the pivot. Either goes as the cosine of a phase.
struct Drive {
    DriveKind kind = DriveKind::None;
    double frequency = 0.5; ///< Hz
    double torque = 1;      ///< N·m
    double stroke = 0.02;   ///< m from the pivot's middle place to its farthest

    [[nodiscard]] bool isOn() const { return kind != DriveKind::None; }
    [[nodiscard]] bool shakes() const { return isOn() && kind != DriveKind::Torque; }
    /// Whether it would move a rod that hangs at rest.
    [[nodiscard]] bool pushesAside() const { return peakTorque() + strokeX() > 0; }
    // Each is zero for a kind that does not have it.
    /// Of the phase, in rad/s.
    [[nodiscard]] double rate() const { return isOn() ? 2 * pi * frequency : 0; }
    [[nodiscard]] double peakTorque() const { return kind == DriveKind::Torque ? torque : 0; }
    [[nodiscard]] double strokeX() const { return kind == DriveKind::Sideways ? stroke : 0; }
    [[nodiscard]] double strokeY() const { return kind == DriveKind::Vertical ? stroke : 0; }

    bool operator==(const Drive &) const = default;
};

/// A spring that takes the place of a lone rod. The rod's length is then the spring's unstretched
/// length, and the rod's mass is the spring's.
struct Spring {
    static constexpr double rigid = std::numeric_limits<double>::infinity();

    double stiffness = rigid; ///< N/m
    double damping = 0;       ///< N·s/m, against the rate of stretching

    bool operator==(const Spring &) const = default;
};

/// A straight, massless spring between the lone rods of A and B. It is unstretched when both hang.
struct Coupling {
    static constexpr double atBob = std::numeric_limits<double>::infinity();

    double stiffness = 0; ///< N/m
    double spacing = 1;   ///< m from A's pivot to B's, on its right
    double depth = atBob; ///< m down each rod, to where the spring is fixed

    [[nodiscard]] bool isOn() const { return stiffness > 0; }

    bool operator==(const Coupling &) const = default;
};

/// Point bobs on rods, swinging in a plane. A chain of one link may also have one of a spring, a
/// coupling, and a pivot below the rod's top.
struct Chain {
    static constexpr double leastMass = 0.001; ///< kg of a bob and its rod together
    static constexpr double creepRate = 0.01;  ///< rad/s below which dry friction fades away

    int links = 2;
    PerLink length{2, 1.8, 1.4, 1, 1}; ///< m
    PerLink mass{1, 1, 0.6, 0.6, 0.6}; ///< kg
    double gravity = 9.8;              ///< m/s²
    double damping = 0;                ///< N·m·s/rad, against each rod's absolute rate
    PerLink rodMass{};                 ///< kg, spread evenly along the rod
    PerLink inertia{};                 ///< kg·m², added to the link's own
    PerLink jointDamping{};            ///< N·m·s/rad, against the rate relative to the link above
    double drag = 0;                   ///< kg/m: each bob feels −drag |v| v
    double dryFriction = 0;            ///< N·m at the pivot
    Drive drive;
    Spring spring;
    Coupling coupling;
    double pivotDepth = 0; ///< m from the first rod's top down to the pivot

    [[nodiscard]] bool hasSpring() const { return links == 1 && spring.stiffness != Spring::rigid; }
    [[nodiscard]] bool isCoupled() const { return links == 1 && coupling.isOn(); }
    [[nodiscard]] bool hasLowPivot() const { return links == 1 && pivotDepth > 0; }
    /// Whether rigid rods under their own weight are all that there is to it.
    [[nodiscard]] bool isRigid() const { return !hasSpring() && !isCoupled(); }

    /// In kg: the share of a lone link that its weight acts on, as if that were all at the bob.
    [[nodiscard]] double hangingMass() const { return mass[0] + rodMass[0] / 2; }
    /// In kg: the share of a lone link that has to be moved, likewise.
    [[nodiscard]] double movingMass() const { return mass[0] + rodMass[0] / 3; }
    /// In m from a lone rod's top.
    [[nodiscard]] double centreDepth() const
    {
        return length[0] * hangingMass() / (mass[0] + rodMass[0]);
    }
    /// In m from a lone rod's pivot to its centre of mass.
    [[nodiscard]] double centreDistance() const { return std::abs(centreDepth() - pivotDepth); }
    /// A rod whose pivot is past its centre of mass hangs with the bob's end up. Its angle is still
    /// that of the side that hangs.
    [[nodiscard]] bool isTurnedOver() const { return hasLowPivot() && pivotDepth > centreDepth(); }
    /// In m from a link's joint down to its bob, when it hangs at rest.
    [[nodiscard]] double drop(int link) const
    {
        if (hasSpring())
            return length[0] + hangingMass() * gravity / spring.stiffness;
        if (hasLowPivot())
            return isTurnedOver() ? pivotDepth - length[0] : length[0] - pivotDepth;
        return length[link];
    }
    /// In m from the pivot to where the coupling is fixed.
    [[nodiscard]] double couplingArm() const
    {
        return coupling.depth == Coupling::atBob ? length[0] : coupling.depth;
    }

    [[nodiscard]] bool losesEnergy() const
    {
        bool loses =
            damping > 0 || drag > 0 || dryFriction > 0 || (hasSpring() && spring.damping > 0);
        for (int link = 0; link < links; ++link)
            loses = loses || jointDamping[link] > 0;
        return loses;
    }
    [[nodiscard]] bool keepsEnergy() const { return !losesEnergy() && !drive.isOn(); }
    /// The same rods and bobs, with no friction of any kind and no drive.
    [[nodiscard]] Chain ideal() const
    {
        return {.links = links,
                .length = length,
                .mass = mass,
                .gravity = gravity,
                .rodMass = rodMass,
                .inertia = inertia,
                .spring = {spring.stiffness},
                .coupling = coupling,
                .pivotDepth = pivotDepth};
    }
    /// The first link from 0 that has less than leastMass, among the first `count`; or else −1.
    [[nodiscard]] int masslessLink(int count) const
    {
        for (int link = 0; link < count; ++link) {
            if (mass[link] + rodMass[link] < leastMass)
                return link;
        }
        return -1;
    }

    bool operator==(const Chain &) const = default;
};

// A lone link leaves places free among a state's angles and rates, and these take the second.
/// For a spring: m beyond the length at which it hangs at rest, and m/s.
inline constexpr int stretchPlace = 1;
/// For a coupled pendulum: the angle and the rate of the other one, its partner.
inline constexpr int partnerPlace = 1;

/// Entries past the last coordinate are zero.
struct State {
    PerLink angle{};        ///< rad from straight down, positive towards +x
    PerLink rate{};         ///< rad/s
    double heat = 0;        ///< J turned into heat since the energy baseline
    double phase = 0;       ///< rad, of the drive
    double work = 0;        ///< J put in by the drive since the energy baseline
    double partnerHeat = 0; ///< J
    double partnerWork = 0; ///< J

    bool operator==(const State &) const = default;
};

/// Dividing first makes 90° exactly π/2, and 180° exactly π.
[[nodiscard]] constexpr double fromDegrees(double degrees)
{
    return degrees / 180 * pi;
}

[[nodiscard]] constexpr double toDegrees(double radians)
{
    return radians / pi * 180;
}

} // namespace pendula
