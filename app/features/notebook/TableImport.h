#pragma once

#include "app/features/notebook/ColumnUses.h"
#include "app/scene/Notebook.h"

namespace pendula {

// If one of these throws InputError, `notebook` is as it was.

struct AddedTable {
    qsizetype trialCount;
    QStringList notes; ///< Sentences on how it was read
};

/// Adds each row as a trial of typed readings, or as one for each of its repeats. A column goes
/// into the one that the notebook shows under its name, or else becomes an own column.
AddedTable addTable(Notebook &notebook, NumberTable table, const ColumnUses &uses, bool degrees);

/// Types a table with no headings over the cells from `trial` and `column` on, as a spreadsheet
/// does. It gives a sentence on what it did.
QString fillCells(Notebook &notebook, const NumberTable &table, int trial, int column,
                  bool degrees);

} // namespace pendula
