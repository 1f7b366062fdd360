#pragma once

#include "app/io/Export.h"

namespace pendula {

/// The notebook's columns and notes. `separator` may be a tab, for pasting into a spreadsheet.
/// A note that a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] QByteArray notebookCsv(const Notebook &notebook, CsvStyle style);
/// The same for the means of its repeats.
[[nodiscard]] QByteArray meansCsv(const Notebook &notebook, CsvStyle style);

/// A PDF of the picture, the method, the notebook's graph and tables, and the pupil's answers.
void writeNotebookReport(QIODevice &device, const QString &title, Export job, Paper paper);

/// A PDF for the teacher, with the hidden values of each group: in the next hand-out, if that has
/// been drawn, and in the latest.
void writeAnswerKey(QIODevice &device, const QString &title, const Assignment &assignment,
                    const QStringList &groups, Paper paper);

} // namespace pendula
