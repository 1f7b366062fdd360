#pragma once

#include <array>

namespace pendula {

inline constexpr int maxLinks = 5;
inline constexpr double pi = 3.14159265358979323846; // The moc of Qt 6.4 cannot read <numbers>.

/// One value for each link, from the pivot down.
using PerLink = std::array<double, maxLinks>;

/// Point bobs on massless rigid rods, swinging in a plane.
struct Chain {
    int links = 2;
    PerLink length{2, 1.8, 1.4, 1, 1}; ///< m
    PerLink mass{1, 1, 0.6, 0.6, 0.6}; ///< kg
    double gravity = 9.8;              ///< m/s²
    double damping = 0;                ///< N·m·s/rad, against each rod's absolute rate

    bool operator==(const Chain &) const = default;
};

/// Entries past the chain's last link are zero.
struct State {
    PerLink angle{}; ///< rad from straight down, positive towards +x
    PerLink rate{};  ///< rad/s
    double heat = 0; ///< J turned into heat since the energy baseline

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
