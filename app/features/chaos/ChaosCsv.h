#pragma once

#include "app/features/chaos/SweepJob.h"
#include "app/jobs/Progress.h"
#include "app/tables/MotionTable.h"
#include "core/chaos/Map.h"
#include "core/chaos/SectionOrbits.h"

namespace pendula {

/// Computes a map and streams it, a row for each cell, with θ₁ changing fastest. Zero `threads`
/// means one for each core. Gives the number of failed cells. Throws InputError as checkMap does.
std::int64_t writeMapCsv(QIODevice &device, const MapRequest &request, int threads,
                         const Progress &progress, CsvStyle style = {});

/// Runs the scene for `duration` seconds, and streams the table of writeCsv with a row for each
/// time that A is on the Poincaré section. Gives the number of rows. Throws Error if the run stops.
std::int64_t writeCrossingsCsv(QIODevice &device, const Scene &scene, double duration,
                               const Progress &progress, CsvStyle style = {});

/// Gives the points of A's own orbit on the section within `duration` seconds. Throws Error if the
/// run fails.
[[nodiscard]] SectionOrbit ownSectionOrbit(const Physics &physics, double duration,
                                           const Progress &progress);

/// Gives the last rod of a driven scene at each strobe.
[[nodiscard]] std::vector<StrobePoint> ownStrobes(const Physics &physics, double duration,
                                                  const Progress &progress);

/// A row for each point, or for each of its strobes.
void writeSweepCsv(QIODevice &device, const SweepResult &sweep, CsvStyle style = {});

/// A row for each point, with orbits numbered from 1.
void writeSectionCsv(QIODevice &device, const std::vector<SectionOrbit> &orbits,
                     CsvStyle style = {});

} // namespace pendula
