#pragma once

#include "app/measured/ColumnRoles.h"
#include "app/scene/Measured.h"

namespace pendula {

// From what a logger or a tracker gives to what a scene holds. Each throws InputError with a
// sentence.

struct Clock {
    double rate = 0;       ///< Rows or frames a second; zero if it is not known.
    double slowMotion = 1; ///< The file's seconds in a real one
};

/// Whether the columns leave it open how fast the rows follow each other.
[[nodiscard]] bool needsRate(const Roles &roles);

[[nodiscard]] Measured measuredOf(const NumberTable &table, const Roles &roles, Clock clock);

/// `track` is in the pixels and seconds of `film`. A place that is far off the first bob's circle
/// counts as lost.
[[nodiscard]] Measured measuredOf(const Track &track, Film film);

/// Why a record gives no number, and what to do.
[[nodiscard]] QString unfitText(Unfit reason);

/// As it is typed in a field. Throws InputError.
[[nodiscard]] double readSlowMotion(const QString &typed);

} // namespace pendula
