#pragma once

#include "core/Simulation.h"

#include <QString>

#include <map>
#include <vector>

namespace pendula {

/// All that decides the motion.
struct Physics {
    Setup a;
    double perturbation = 0;             ///< rad added to B's first angle
    std::map<QString, double> overrides; ///< Where B differs from A, by parameter key.

    [[nodiscard]] bool hasB() const { return perturbation != 0 || !overrides.empty(); }
    /// A, then B if there is one.
    [[nodiscard]] std::vector<Setup> setups() const;
    /// Whether its pendulums have the same links, angles and rates at t = 0 as those of `other`.
    [[nodiscard]] bool startsLike(const Physics &other) const;

    bool operator==(const Physics &) const = default;
};

} // namespace pendula
