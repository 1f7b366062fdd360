#pragma once

#include "app/scene/Notebook.h"
#include "app/tables/CsvTable.h"

namespace pendula {

/// The notebook's columns and notes, or else the means of its repeats. The style's separator may be
/// a tab, for pasting into a spreadsheet.
[[nodiscard]] QByteArray notebookCsv(const Notebook &notebook, CsvStyle style,
                                     bool ofMeans = false);

} // namespace pendula
