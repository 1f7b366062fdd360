#include "app/features/notebook/NotebookTable.h"

#include "app/features/notebook/NotebookColumn.h"
#include "app/text/NumberText.h"

#include <cmath>

namespace pendula {

CellTable notebookTable(const Notebook &notebook, bool degrees, bool ofMeans)
{
    const QList<NotebookRow> rows = ofMeans ? plottedRows(notebook) : trialRows(notebook);
    const std::vector<NotebookColumn> columns = notebookColumns(notebook.layout, rows, degrees);
    // A lab sheet is saved as it is shown, with an uncertainty that all rows share in the heading.
    const auto headingOf = [&](const NotebookColumn &column) {
        return notebook.layout.isLabSheet() ? column.heading() : column.title();
    };
    const auto hasOwnErrors = [&](const NotebookColumn &column) {
        return column.hasErrors() && headingOf(column) == column.title()

               && (ofMeans || notebook.layout.uncertainties.value(column.name).column.isEmpty());
    };
    const bool hasTyped = !std::ranges::all_of(rows, &QStringList::isEmpty, &NotebookRow::typed);
    QStringList names{ofMeans ? "repeats" : "trial"};
    for (const NotebookColumn &column : columns) {
        names << headingOf(column);
        if (hasOwnErrors(column))
            names << "± " + column.title();
    }
    if (!ofMeans)
        names << "note";
    if (hasTyped)
        names << "source";

    CellTable table{names};
    for (int row = 0; row < rows.size(); ++row) {
        std::vector<CsvTable::Cell> cells{ofMeans ? rows[row].count : row + 1.0};
        for (const NotebookColumn &column : columns) {
            cells.emplace_back(convertedBack(column.unit.fromSi(column.values[row].value_or(NAN))));
            const double error = column.unit.fromSi(column.errors[row]);
            if (hasOwnErrors(column))
                cells.emplace_back(error > 0 ? roundedTo(error, 5 - std::min(5, magnitudeOf(error)))
                                             : NAN);
        }
        if (!ofMeans)
            cells.emplace_back(notebook.trials[row].note);
        if (hasTyped)
            cells.emplace_back(rows[row].source());
        table.rows << cells;
    }
    return table;
}

} // namespace pendula
