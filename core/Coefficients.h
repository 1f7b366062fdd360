#pragma once

#include "core/Chain.h"

namespace pendula {

/// Which of the terms beyond weight and plain damping the equations have.
struct Terms {
    bool jointDamping = false;
    bool drag = false;
    bool dryFriction = false;
    bool torque = false;
    bool shaking = false;

    [[nodiscard]] bool any() const { return *this != Terms(); }
    [[nodiscard]] Terms operator|(const Terms &other) const
    {
        return {jointDamping || other.jointDamping, drag || other.drag,
                dryFriction || other.dryFriction, torque || other.torque, shaking || other.shaking};
    }

    bool operator==(const Terms &) const = default;
};

/// All that the equations need of a chain, in SI. `Number` is a double, or a row with one for each
/// of several pendulums.
template <typename Number>
struct Coefficients {
    using OfLinks = std::array<Number, maxLinks>;

    std::array<OfLinks, maxLinks> coupling{}; ///< a
    OfLinks moment{};                         ///< h
    OfLinks weight{};                         ///< h g
    OfLinks length{};
    OfLinks jointDamping{};
    Number damping{};
    Number drag{};
    Number dryFriction{};
    Number driveRate{};
    Number torque{};
    Number strokeX{};
    Number strokeY{};

    /// Calls `visit` with each number, and with the same one of `other`.
    template <typename Visit>
    void zip(const Coefficients<double> &other, Visit visit)
    {
        for (int j = 0; j < maxLinks; ++j) {
            for (int k = 0; k < maxLinks; ++k)
                visit(coupling[j][k], other.coupling[j][k]);
            visit(moment[j], other.moment[j]);
            visit(weight[j], other.weight[j]);
            visit(length[j], other.length[j]);
            visit(jointDamping[j], other.jointDamping[j]);
        }
        visit(damping, other.damping);
        visit(drag, other.drag);
        visit(dryFriction, other.dryFriction);
        visit(driveRate, other.driveRate);
        visit(torque, other.torque);
        visit(strokeX, other.strokeX);
        visit(strokeY, other.strokeY);
    }

    bool operator==(const Coefficients &) const = default;
};

} // namespace pendula
