#pragma once

#include "app/features/real/Rows.h"
#include "app/scene/RealPendulumData.h"

namespace pendula {

// From what a logger or a tracker gives to what a scene holds. Each throws InputError with a
// sentence.

[[nodiscard]] RealPendulumData measuredOf(const Survey &survey, const Roles &roles, Clock clock);

/// Gives the angles of a bob from its x and y, or its sideways motion if they show no pivot.
[[nodiscard]] MeasuredSeries recordOfPlaces(Rows rows);

/// `record`, whose numbers are as a table has them, as the signal that `role` says they are.
[[nodiscard]] MeasuredSeries withRole(MeasuredSeries record, const Role &role);

/// `track` is in the pixels and seconds of `film`. A place that is far off the first bob's circle
/// counts as lost.
[[nodiscard]] RealPendulumData measuredOf(const Track &track, Film film);

/// The sentence that says so, unless the factor is 1.
[[nodiscard]] QStringList slowMotionNotes(double factor);

/// Why a record gives no number, and what to do.
[[nodiscard]] QString unfitText(Unfit reason);

/// As it is typed in a field. Throws InputError.
[[nodiscard]] double readSlowMotion(const QString &typed);

} // namespace pendula
