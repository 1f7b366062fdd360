#pragma once

#include "app/io/NumberTable.h"
#include "app/scene/Notebook.h"

namespace pendula {

// Each gives a sentence on what it did. If it throws InputError, `notebook` is as it was.

/// Adds each row as a trial of typed readings. A column goes into the one that the notebook shows
/// under its name, or else becomes an own column. Columns such as `1st run, 2nd run` are repeats,
/// and make a trial each; one such as `± T` is the uncertainty of the column before it; words are
/// notes.
QString addTable(Notebook &notebook, const NumberTable &table, bool degrees);

/// Types a table with no headings over the cells from `trial` and `column` on, as a spreadsheet
/// does.
QString fillCells(Notebook &notebook, const NumberTable &table, int trial, int column,
                  bool degrees);

} // namespace pendula
