#pragma once

#include "app/features/export/Export.h"

namespace pendula {

/// A PDF of the picture, the method, the notebook's graph and tables, and the pupil's answers.
void writeNotebookReport(QIODevice &device, const QString &title, Export job, Paper paper);

} // namespace pendula
