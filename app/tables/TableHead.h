#pragma once

#include "app/tables/Cells.h"

#include <QStringList>

#include <optional>

namespace pendula {

/// How the rows above a table's numbers are laid out.
struct TableHead {
    int firstRow = 0;     ///< The rows above it are titles and headings.
    QStringList headings; ///< By column. Rows of headings and of units are joined into one.
    /// By column: the start of each of its cells, where a logger writes such as `angle=25`.
    QByteArrayList labels;
};

/// The row at which a table begins whose headings run down its first column. None for a usual one.
[[nodiscard]] std::optional<int> startIfLaidAcross(const Cells &cells);

/// Throws InputError if there are no numbers, or if decimal commas have split them.
[[nodiscard]] TableHead headOf(const Cells &cells);

} // namespace pendula
