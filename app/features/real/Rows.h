#pragma once

#include "app/features/real/ColumnTraits.h"
#include "app/features/real/Role.h"

#include <functional>

namespace pendula {

struct Clock {
    double rate = 0;       ///< Rows or frames a second; zero if it is not known.
    double slowMotion = 1; ///< The file's seconds in a real one
};

/// Times, and the columns that are in use, on their way to being a record.
struct Rows {
    using Series = std::vector<double>;

    Series times; ///< s
    QMap<Role::Kind, Series> of;
    double clockError = 0; ///< The share by which all the times may be too long

    void keepIf(const std::function<bool(std::size_t row)> &isKept);
    /// Keeps the rows that have no blank, and come more than `leastStep` after the one before.
    void keepWholeAndRising(double leastStep);
};

/// With times that rise from zero, and the other numbers as the table has them, except that places
/// are in one unit. Adds a sentence to `notes` for each repair. Throws InputError.
[[nodiscard]] Rows rowsOf(const Survey &survey, const Roles &roles, Clock clock,
                          QStringList &notes);

/// The numbers of the runs for which this clock starts afresh, from 1, with the longest first.
[[nodiscard]] QList<int> stackedRunsOf(const ColumnTraits &clock);

/// Why these roles need a rate, as a sentence.
[[nodiscard]] QString missingRateText(const Survey &survey, const Roles &roles);

} // namespace pendula
