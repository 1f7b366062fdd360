#pragma once

#include "app/text/Json.h"
#include "app/text/NumberText.h"

namespace pendula {

// Each reader throws InputError.

/// `usual` stands in for a number that is missing.
[[nodiscard]] double readWithin(const JsonFields &fields, const QString &key, double usual,
                                double least, double most);

[[nodiscard]] std::vector<double> readSeries(const JsonFields &fields, const QString &key,
                                             int fewest, int most);

/// A series is one text with spaces in it, which is far shorter than a list with a line for each.
template <typename Series>
QString seriesText(const Series &series)
{
    QByteArrayList numbers;
    for (const double value : series)
        numbers << exactText(value);
    return numbers.join(' ');
}

} // namespace pendula
