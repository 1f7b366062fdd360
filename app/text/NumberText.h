#pragma once

#include <QStringList>

namespace pendula {

// Numbers for people follow the default locale, and have a true minus sign. Each reads back in a
// field, so none has thousands marks.

/// The locale's comma, or else a point. The digits are always ASCII, and the Arabic mark among them
/// would turn a field right to left.
[[nodiscard]] QChar decimalMark();

/// With a set number of decimals, for a reading that keeps changing.
[[nodiscard]] QString fixedText(double value, int decimals);
/// To six significant digits, but with at least `minDecimals`, for a setting.
[[nodiscard]] QString settingText(double value, int minDecimals = 0);
/// As in 1.5×10⁻⁶.
[[nodiscard]] QString scientificText(double value, int decimals = 1);
/// With a set number of significant digits, for a measurement.
[[nodiscard]] QString measuredText(double value, int digits = 5);
/// As in "4.039 ± 0.012": the error to two digits, and the value to match.
[[nodiscard]] QString uncertainText(double value, double error);
/// As in "9.79 ± 0.04": the error to one digit, or two if the first is 1.
[[nodiscard]] QString briefUncertainText(double value, double error);

// Of a number that has been rounded to six significant digits:
/// The power of ten of its first digit.
[[nodiscard]] int magnitudeOf(double value);
/// The decimals that it needs.
[[nodiscard]] int decimalsOf(double value);

[[nodiscard]] double toSignificant(double value, int digits);
/// To 15 digits, so that 30° does not come back from radians as 29.999999999999996.
[[nodiscard]] double withoutRoundOff(double value);
/// A value that was put into SI with those digits, in another unit again. It has two digits fewer.
[[nodiscard]] double convertedBack(double value);
/// With 15 digits, for a field in which it is to be changed.
[[nodiscard]] QString editableText(double value);
/// The number that fixedText() shows.
[[nodiscard]] double roundedTo(double value, int decimals);
/// The decimals that show four digits of `total`, so that its parts have a steady width.
[[nodiscard]] int energyDecimals(double total);

/// Turns each 1e−6 in `text` into 10⁻⁶, and each 2.5e−7 into 2.5×10⁻⁷.
[[nodiscard]] QString withPowersOfTen(const QString &text);
/// As in ⁻¹².
[[nodiscard]] QString superscriptText(int power);

/// For files: the shortest digits that read back exactly, with a decimal point in every locale.
[[nodiscard]] QByteArray exactText(double value);
void appendExactText(QByteArray &text, double value);

/// `symbol` with a link's number below it: θ and 0 give θ₁.
[[nodiscard]] QString withSubscript(const QString &symbol, int link);

/// As in "Row 2" or "Rows 1–3, 5". The two forms each have %1 for the numbers, which rise.
[[nodiscard]] QString numbersNamed(const QList<int> &numbers, const QString &one,
                                   const QString &several);

} // namespace pendula
