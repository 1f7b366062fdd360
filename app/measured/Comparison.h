#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// What is known apart from the readings, which give only g / L.
struct Known {
    double gravity = 9.81;        ///< m/s²; it is not used if there is a length.
    std::optional<double> length; ///< m
    double lengthError = 0.001;
};

/// `scene` with these readings, and as many plain links, which start where the real ones did. All
/// else is left to be tried by hand. Throws InputError if an assignment forbids that.
[[nodiscard]] Scene comparedWith(Scene scene, const Measured &measured);

/// `scene` with the pendulum that fits its readings, and the findings. `stillBusy` is called often,
/// and cancels by throwing. Throws InputError with a sentence if the readings give no number.
[[nodiscard]] Scene fittedTo(
    Scene scene, Known known, const std::function<void()> &stillBusy = [] {});

/// As in "g = 9.79 ± 0.04 m/s²".
[[nodiscard]] QString headlineOf(const Findings &findings);
/// The other findings, a line each.
[[nodiscard]] QStringList detailsOf(const Measured &measured, bool degrees);

/// Adds the findings as a trial, with their uncertainty. Throws InputError if the notebook is full.
void noteFindings(Notebook &notebook, const Measured &measured);

} // namespace pendula
