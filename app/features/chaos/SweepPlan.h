#pragma once

#include "app/scene/parameters/Parameter.h"
#include "core/chaos/Sweep.h"

namespace pendula {

/// A sweep as a user asks for it: one parameter through evenly spaced values.
struct SweepPlan {
    Setup setup;
    const Parameter *row = nullptr;
    double from = 0; ///< SI
    double to = 0;   ///< SI
    int points = 1;
    SweepShows shows = SweepShows::Period; ///< Never Auto.
    std::optional<double> settle;          ///< s
    std::optional<double> duration;        ///< s
    double tolerance = SweepRequest().tolerance;

    [[nodiscard]] double valueAt(int point) const;
    [[nodiscard]] Setup setupAt(double value) const;
    /// Throws InputError with the reason if there can be no such sweep.
    [[nodiscard]] SweepRequest request() const;

    bool operator==(const SweepPlan &) const = default;
};

/// The scene's own, with all that is automatic filled in to suit chaos or else a regular swing.
/// It does not depend on the scene's value of the parameter that it varies.
[[nodiscard]] SweepPlan sweepPlanOf(const Scene &scene, bool inChaos);

/// Whether the scene's own sweep is by default one of chaos.
[[nodiscard]] inline bool sweepsChaos(const Scene &scene)
{
    return scene.presentation.chaos.tool == ChaosTool::Sweep && !scene.presentation.sweep.isOut;
}

/// Many strobes of A's own motion and of its near neighbours, which draw what it settles on.
[[nodiscard]] SweepPlan attractorPlanOf(const Physics &physics);

/// Why the scene may not be swept; else empty.
[[nodiscard]] QString sweepRefusal(const Scene &scene);

} // namespace pendula
