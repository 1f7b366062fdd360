#include "app/features/notebook/NotebookCsv.h"

#include "app/features/notebook/NotebookColumn.h"
#include "app/text/NumberText.h"

#include <QBuffer>

#include <cmath>

namespace pendula {

QByteArray notebookCsv(const Notebook &notebook, CsvStyle style, bool ofMeans)
{
    const QList<NotebookRow> rows = ofMeans ? plottedRows(notebook) : trialRows(notebook);
    const std::vector<NotebookColumn> columns =
        notebookColumns(notebook.layout, rows, style.degrees);
    const auto hasOwnErrors = [&](const NotebookColumn &column) {
        return column.hasErrors()
               && (ofMeans || notebook.layout.uncertainties.value(column.name).column.isEmpty());
    };
    const bool hasTyped = !std::ranges::all_of(rows, &QStringList::isEmpty, &NotebookRow::typed);
    QByteArrayList names{ofMeans ? "repeats" : "trial"};
    for (const NotebookColumn &column : columns) {
        names << column.title().toUtf8();
        if (hasOwnErrors(column))
            names << "± " + column.title().toUtf8();
    }
    if (!ofMeans)
        names << "note";
    if (hasTyped)
        names << "source";

    QBuffer csv;
    csv.open(QIODevice::WriteOnly);
    style.degrees = false; // The columns are in their own units.
    CsvTable table(csv, names, style);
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
        table.addCells(cells);
    }
    return csv.data();
}

} // namespace pendula
