#include "app/scene/ColumnWords.h"

#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace pendula {
namespace {

/// Files of the first release hold these in place of keys; never change them.
const QMap<QString, QString> &englishSymbols()
{
    static const QMap<QString, QString> symbols = [] {
        QMap<QString, QString> byKey{{"b_period", "T of B"}, {"stopwatch", "Watch"},
                                     {"ruler", "Ruler"},     {"protractor", "Arm"},
                                     {"angle", "θ₁ now"},    {"energy_error", "Error"},
                                     {"split", "Split"},     {"links", "Links"}};
        for (const Parameter &row : parameters()) {
            if (isRecorded(row) && row.overridable)
                byKey["b_" + row.key] = row.symbol + " of B";
        }
        return byKey;
    }();
    return symbols;
}

/// Only the letters of physics, such as T or Δθ₁, are the same in every language.
bool hasTranslatedSymbol(const Recordable &row)
{
    static const QRegularExpression letter(R"(^Δ?[A-Za-z\p{Greek}][₁-₅]?$)");
    return englishSymbols().contains(row.key) || !row.symbol.contains(letter);
}

const Recordable *findRecordable(const QString &word)
{
    const QString plain = word.normalized(QString::NormalizationForm_KC);
    // English comes first, so that a file means the same whatever a translation calls things.
    for (const bool english : {true, false}) {
        for (const Qt::CaseSensitivity exactness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const Recordable &row : recordables()) {
                const QString symbol =
                    english ? englishSymbols().value(row.key, row.symbol) : row.symbol;
                for (const QString &name :
                     {row.key, symbol.normalized(QString::NormalizationForm_KC)}) {
                    if (name.compare(plain, exactness) == 0
                        || name.compare(plain + u'1', exactness) == 0)
                        return &row;
                }
            }
        }
    }
    return nullptr;
}

} // namespace

const Recordable &namedRecordable(const QString &word)
{
    if (const Recordable *row = findRecordable(word))
        return *row;
    QStringList keys;
    for (const Recordable &row : recordables())
        keys << row.key;
    throw InputError(Text::tr("%1 is not a column; the nearest is %2")
                         .arg(quoted(word), quoted(nearestWord(word, keys))));
}

QString storedWord(const QString &word)
{
    const Recordable *row = findRecordable(word);
    return row && hasTranslatedSymbol(*row) ? row->key : word;
}

QString shownWord(const QString &word)
{
    // A symbol of several words, such as "T of B", would read as a product.
    const Recordable *row = findRecordable(word);
    return row && hasTranslatedSymbol(*row) && !row->symbol.contains(u' ') ? row->symbol : word;
}

} // namespace pendula
