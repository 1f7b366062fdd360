#pragma once

#include "app/scene/Notebook.h"
#include "app/tables/CellTable.h"

namespace pendula {

/// Gives the notebook's columns and notes, or else the means of its repeats, for a spreadsheet.
[[nodiscard]] CellTable notebookTable(const Notebook &notebook, bool degrees, bool ofMeans = false);

} // namespace pendula
