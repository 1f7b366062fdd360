#pragma once

#include "app/features/real/ColumnTraits.h"
#include "app/features/real/Role.h"

namespace pendula {

/// One way to understand a table. Headings and rough looks at the numbers only propose these.
struct Candidate {
    Roles roles;
    /// It goes against the heading or the usual case, so it is never taken without asking.
    bool isRival = false;
    int run = 0;       ///< Of those that lie side by side in the table
    QStringList notes; ///< Sentences to be shown if it is taken
};

/// All that the headings and `named` allow, with the likeliest first. There is at least one, though
/// it may use no column.
[[nodiscard]] QList<Candidate> candidatesFor(const Survey &survey, const NamedColumns &named);

} // namespace pendula
