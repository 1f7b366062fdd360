#pragma once

#include <QString>

namespace pendula {

/// What stands above a column.
struct Heading {
    QString text; ///< All of it, on one line. Empty if there is none.
    QString name;
    QString unit;           ///< Its usual symbol if it is a known one, and else as it is written
    double uncertainty = 0; ///< Of every value: in that unit, or in per cent
    bool isPercent = false;

    /// A letter of its unit was not saved as UTF-8.
    [[nodiscard]] bool hasLostUnit() const { return unit.contains(QChar::ReplacementCharacter); }
};

/// Reads such as `T (s)`, `T [s]`, `T / s`, `t_ms`, `Length in cm` or `L (cm ± 0.1)`.
[[nodiscard]] Heading readHeading(const QString &text);

/// The usual symbol of a unit that is written in any way. Empty if it is no known unit, nor %.
[[nodiscard]] QString usualSymbol(const QString &text);

} // namespace pendula
