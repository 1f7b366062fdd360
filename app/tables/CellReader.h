#pragma once

#include "app/text/Stamp.h"

#include <QByteArrayView>

namespace pendula {

/// What a cell looks like, whichever its decimal mark is.
enum class CellShape {
    Blank,
    Number,
    Stamp,
    Slip, ///< It was meant as a number, as `0.25?` or `2.o1` was.
    Words,
};

[[nodiscard]] CellShape shapeOf(QByteArrayView cell);

/// What some cells tell about their decimal mark.
struct MarkEvidence {
    bool hasPoint = false; ///< As in 0.25, which cannot mark thousands
    bool hasComma = false;
    bool hasLargeWhole = false; ///< A number of three digits with no mark
    // A cell such as 1.000 or 1,000, or empty.
    QByteArray unclearPoint;
    QByteArray unclearComma;

    void add(QByteArrayView cell);
};

struct CellNumber {
    double value;
    double uncertainty = 0; ///< In the same unit
    QString unit;           ///< The usual symbol, if the cell has a unit of its own
    std::optional<Stamp> stamp;
};

/// Reads such as `1,5`, `1.5e-3`, `60 cm`, `1.00 ± 0.02` or `00:10.03`, but no arithmetic, since
/// 12/03 is a date. None if it is no number.
[[nodiscard]] std::optional<CellNumber> readCell(QByteArrayView cell, bool decimalComma);

} // namespace pendula
