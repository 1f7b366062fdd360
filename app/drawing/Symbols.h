#pragma once

#include <QList>
#include <QString>

namespace pendula {

struct TextRun {
    QString text;
    bool isSymbol; ///< It is the letter of a quantity, which is set in italics.

    bool operator==(const TextRun &) const = default;
};

/// Cuts a label at its symbols. A symbol is a letter that stands alone, and is Greek, has a
/// subscript, comes before an equals sign, or is the quantity in an axis title. Units, π, Δ and the
/// names of the pendulums are no symbols.
[[nodiscard]] QList<TextRun> runsOf(const QString &label);

} // namespace pendula
