#pragma once

#include <QString>

namespace pendula {

// Numbers for people follow the default locale, and have a true minus sign.

/// With a set number of decimals, for a reading that keeps changing.
[[nodiscard]] QString fixedText(double value, int decimals);
/// To six significant digits, but with at least `minDecimals`, for a setting.
[[nodiscard]] QString settingText(double value, int minDecimals = 0);
/// As in 1.5×10⁻⁶.
[[nodiscard]] QString scientificText(double value, int decimals = 1);

/// For files: the shortest digits that read back exactly, with a decimal point in every locale.
[[nodiscard]] QByteArray exactText(double value);

/// `symbol` with a link's number below it: θ and 0 give θ₁.
[[nodiscard]] QString withSubscript(const QString &symbol, int link);

} // namespace pendula
