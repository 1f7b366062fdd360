#include "app/text/NearestWord.h"

#include "app/text/Formula.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace pendula {
namespace {

int editDistance(const QString &from, const QString &to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        int diagonal = row[0]++;
        for (int j = 1; j <= to.size(); ++j) {
            const int replaced = diagonal + (character == to[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString nearestWord(const QString &word, const QStringList &known)
{
    const QString start = word.left(maxExpressionLength).toLower();
    return std::ranges::min(known, {}, [&](const QString &to) { return editDistance(start, to); });
}

} // namespace pendula
