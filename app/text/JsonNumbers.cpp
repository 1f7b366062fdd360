#include "app/text/JsonNumbers.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <cmath>

namespace pendula {

std::vector<double> readSeries(const JsonFields &fields, const QString &key, int fewest, int most)
{
    constexpr int longestNumber = 30;
    std::vector<double> series;
    for (const QString &word :
         fields.text(key, most * longestNumber).simplified().split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        series.push_back(word.toDouble(&isNumber));
        if (!isNumber || !(std::abs(series.back()) < 1e30))
            throw InputError(Text::tr("%1: %2 is not a number").arg(quoted(key), quoted(word)));
    }
    if (std::ssize(series) < fewest || std::ssize(series) > most)
        throw InputError(
            Text::tr("%1 should have %2 to %3 numbers").arg(quoted(key)).arg(fewest).arg(most));
    return series;
}

double readWithin(const JsonFields &fields, const QString &key, double usual, double least,
                  double most)
{
    const double value = fields.has(key) ? fields.number(key) : usual;
    if (value < least || value > most)
        throw InputError(
            Text::tr("%1 is outside the range %2 to %3").arg(quoted(key)).arg(least).arg(most));
    return value;
}

} // namespace pendula
