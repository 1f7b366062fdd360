#pragma once

#include <array>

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
    // Each is zero for a kind that does not have it.
    /// Of the phase, in rad/s.
    [[nodiscard]] double rate() const { return isOn() ? 2 * pi * frequency : 0; }
    [[nodiscard]] double peakTorque() const { return kind == DriveKind::Torque ? torque : 0; }
    [[nodiscard]] double strokeX() const { return kind == DriveKind::Sideways ? stroke : 0; }
    [[nodiscard]] double strokeY() const { return kind == DriveKind::Vertical ? stroke : 0; }

    bool operator==(const Drive &) const = default;
};

/// Point bobs on rigid rods, swinging in a plane.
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

    [[nodiscard]] bool losesEnergy() const
    {
        bool loses = damping > 0 || drag > 0 || dryFriction > 0;
        for (int link = 0; link < links; ++link)
            loses = loses || jointDamping[link] > 0;
        return loses;
    }
    [[nodiscard]] bool keepsEnergy() const { return !losesEnergy() && !drive.isOn(); }
    /// The same rods and bobs, with no friction of any kind and no drive.
    [[nodiscard]] Chain ideal() const
    {
        return {links, length, mass, gravity, 0, rodMass, inertia};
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

/// Entries past the chain's last link are zero.
struct State {
    PerLink angle{};  ///< rad from straight down, positive towards +x
    PerLink rate{};   ///< rad/s
    double heat = 0;  ///< J turned into heat since the energy baseline
    double phase = 0; ///< rad, of the drive
    double work = 0;  ///< J put in by the drive since the energy baseline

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
