#pragma once

#include "app/drawing/Chart.h"

namespace pendula {

// A lesson's step that sets up a new scene has kept curves of its own.

/// Adds the curve that `chart` shows to those of its graph. The oldest go if there are many, and
/// so do those of other quantities.
void keepRun(Scene &scene, int graph, const Chart &chart, const Recording &recording);
[[nodiscard]] bool hasKeptRuns(const Scene &scene, int graph);
void forgetKeptRuns(Scene &scene, int graph);

/// Gives `chart` the kept curves of its two quantities. Its key then names each, and the present
/// curve, by the settings in which they differ.
void addKeptRuns(Chart &chart, const Scene &scene, int graph, bool degrees);

} // namespace pendula
