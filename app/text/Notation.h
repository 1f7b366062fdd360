#pragma once

#include <QString>

namespace pendula {

// The many ways in which keyboards, scripts and locales write the same arithmetic. What comes out
// of here is stored in files, so every later release must read it.

/// With the digits and marks of any script as ASCII ones, and without invisible characters.
[[nodiscard]] QString withPlainCharacters(const QString &text);

/// With `^` for raised digits, except for a lone ² or ³, and brackets after each √.
[[nodiscard]] QString withPlainOperators(QString text);

/// One run of digits, points and commas, with a decimal point and no thousands marks. Throws
/// InputError for `1,000`, or with `decimalComma` for `1.000`.
[[nodiscard]] QString withDecimalPoint(QString digits, bool decimalComma);

/// Throws InputError if a raised dot may be a decimal point or a product, as in `9·81/6`.
void checkRaisedDots(const QString &text);

struct WithUncertainty {
    QString value;       ///< With the unit, wherever that was written
    QString uncertainty; ///< With its own unit or %, if it has one. Empty if there is none.
};

/// Takes apart such as `5.1 ± 0.2 s`, `(5.1 +/- 0.2) s` or `5.1 s ± 2 %`.
[[nodiscard]] WithUncertainty splitUncertainty(const QString &plain);

} // namespace pendula
