#pragma once

#include "app/tables/Heading.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace pendula {

inline constexpr int maxTableRows = 1'000'000;
inline constexpr qint64 maxTableBytes = 120LL * 1024 * 1024;

/// A table of numbers, as a spreadsheet or a data logger has saved it.
struct NumberTable {
    struct Column : Heading {
        std::vector<double> values; ///< One for each row; NaN where there is no number.
        QMap<int, QString> texts;   ///< By row: the cells that hold something else.
        QMap<int, double> errors;   ///< By row: what follows the ± in a cell.
        bool isClock = false;       ///< Its cells are stamps, and its values their seconds.
        bool isText = false;        ///< It is a column of words, and not one with slips in it.

        [[nodiscard]] int numberCount() const;
    };

    std::vector<Column> columns;
    std::vector<int> lines;    ///< Each row's number in a spreadsheet, from 1.
    bool isLaidAcross = false; ///< The spreadsheet's rows are the columns here.
    QStringList notes;         ///< Sentences on how it was read

    [[nodiscard]] int rowCount() const { return static_cast<int>(lines.size()); }
    /// As in `row 7, column B (T)`.
    [[nodiscard]] QString placeText(int row, int column) const;
};

/// As a spreadsheet calls a column: A for 0.
[[nodiscard]] QString columnLetter(int column);

/// Finds the separator, the decimal mark, and the headings among any title rows. Throws InputError
/// if there are no numbers or too many rows, or if the commas could mean two things.
/// `hasTabs` says that the separator is known to be a tab.
[[nodiscard]] NumberTable readNumberTable(const QString &text, bool hasTabs = false);

/// Throws the InputError for a table that is past the limits.
[[noreturn]] void refuseSizeOfTable();

} // namespace pendula
