#pragma once

#include "app/tables/NumberTable.h"

#include <optional>

namespace pendula {

/// What a column of a table of trials is taken for.
enum class ColumnUse {
    Unused,
    Readings,
    Repeat,      ///< Of the readings before it. Each repeat makes a trial.
    Uncertainty, ///< Of the readings that it names, or else of those before it
    Notes,
};

/// One for each column.
using ColumnUses = QList<ColumnUse>;

/// For people, in the order of ColumnUse.
[[nodiscard]] QStringList columnUseLabels();

/// By the headings: `1st run, 2nd run` are repeats, `± T` is an uncertainty, and words are notes.
[[nodiscard]] ColumnUses usesOf(const NumberTable &table);

/// The column of readings that the uncertainty at `place` belongs to, or −1.
[[nodiscard]] int ownerOfUncertainty(const NumberTable &table, const ColumnUses &uses, int place);

/// `name` less its count, as `Trial 2` or `2nd run` have one. None if it has not that count.
[[nodiscard]] std::optional<QString> withoutCount(const QString &name, int count);

} // namespace pendula
