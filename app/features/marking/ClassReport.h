#pragma once

#include "app/features/export/Page.h"
#include "app/features/marking/ClassResults.h"

namespace pendula {

/// Writes a PDF with the class's g, both charts and the list of the groups.
void writeClassReport(QIODevice &device, const ClassResults &results, Paper paper);

} // namespace pendula
