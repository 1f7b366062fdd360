#pragma once

#include "app/features/real/FitInputs.h"
#include "app/scene/Scene.h"

namespace pendula {

/// The scene's gravity, or what it was before a fit put its own in. A g that was fitted must never
/// be an input of another fit.
[[nodiscard]] double givenGravityOf(const Scene &scene);

/// Whether its fit found a length under another gravity than the scene now has.
[[nodiscard]] bool isFitOutdated(const Scene &scene);

/// `scene` with these readings, and as many plain links, which start where the real ones did. All
/// else is left to be tried by hand. Throws InputError if an assignment forbids that.
[[nodiscard]] Scene comparedWith(Scene scene, const RealPendulumData &measured);

/// `scene` with the pendulum that fits its readings, and the findings. `stillBusy` is called often,
/// and cancels by throwing. Throws InputError with a sentence if the readings give no number,
/// and ImpossibleResult if they give one that cannot be right.
[[nodiscard]] Scene fittedTo(
    Scene scene, const FitInputs &inputs, const std::function<void()> &stillBusy = [] {});

/// As in "g = 9.79 ± 0.04 m/s²".
[[nodiscard]] QString headlineOf(const Findings &findings);
/// The other findings, a line each.
[[nodiscard]] QStringList detailsOf(const RealPendulumData &measured, bool degrees);

/// Adds the findings as a trial, with their uncertainty. Throws InputError if the notebook is full.
void noteFindings(Notebook &notebook, const RealPendulumData &measured);

} // namespace pendula
