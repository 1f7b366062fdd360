#pragma once

#include "app/drawing/Chart.h"

namespace pendula {

// A chart's values as lines of text, for its cursor and for a screen reader. `curves` has one for
// each of its series.

inline constexpr QLatin1StringView cellGap("   ");

[[nodiscard]] QString seriesReading(const Chart &chart, const QList<Curve> &curves,
                                    const Moment &moment);

/// The last seconds of the run.
[[nodiscard]] QStringList rowsOfRun(const Chart &chart, const QList<Curve> &curves,
                                    const Recording &recording);

/// What was measured, without lines of theory, fits or error bars. It is thinned evenly.
[[nodiscard]] QStringList rowsOfMarks(const Chart &chart);

} // namespace pendula
