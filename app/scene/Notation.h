#pragma once

#include <QString>

namespace pendula {

// The many ways in which keyboards, scripts and locales write the same arithmetic. What comes out
// of here is stored in files, so it must stay within what the first release reads.

/// With the digits and marks of any script as ASCII ones, and without invisible characters.
[[nodiscard]] QString withPlainCharacters(const QString &text);

/// With `^` for raised digits, except for a lone ² or ³, and brackets after each √.
[[nodiscard]] QString withPlainOperators(QString text);

/// One run of digits, points and commas, with a decimal point and no thousands marks. Throws
/// InputError for `1,000`, or with `decimalComma` for `1.000`.
[[nodiscard]] QString withDecimalPoint(QString digits, bool decimalComma);

} // namespace pendula
