#pragma once

#include "app/tables/CsvTable.h"

#include <QStringList>

namespace pendula {

/// A small table of numbers and words, which can be written as CSV or as a workbook.
struct CellTable {
    QStringList headings;
    QList<std::vector<CsvTable::Cell>> rows;

    [[nodiscard]] QByteArray csv(CsvStyle style = {}) const;
    /// Gives an `.xlsx` of one sheet. Words stay words in it, whatever they look like.
    [[nodiscard]] QByteArray workbook() const;
    /// Gives the workbook if `path` ends in `.xlsx`, and else CSV for the user's spreadsheet.
    [[nodiscard]] QByteArray fileFor(const QString &path) const;
};

[[nodiscard]] inline bool namesAWorkbook(const QString &path)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

} // namespace pendula
