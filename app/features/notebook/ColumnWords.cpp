#include "app/features/notebook/ColumnWords.h"

#include "app/text/Error.h"
#include "app/text/Lists.h"
#include "app/text/NearestWord.h"
#include "app/text/Text.h"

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
bool hasTranslatedSymbol(const TrialField &row)
{
    static const QRegularExpression letter(R"(^Δ?[A-Za-z\p{Greek}][₁-₅]?$)");
    return englishSymbols().contains(row.key) || !row.symbol.contains(letter);
}

const TrialField *findTrialField(const QString &word)
{
    const QString plain = word.normalized(QString::NormalizationForm_KC);
    // English comes first, so that a file means the same whatever a translation calls things.
    for (const bool english : {true, false}) {
        for (const Qt::CaseSensitivity exactness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const TrialField &row : trialFields()) {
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

const TrialField &namedTrialField(const QString &word)
{
    if (const TrialField *row = findTrialField(word))
        return *row;
    QStringList keys = listOf(trialFields(), &TrialField::key);
    throw InputError(Text::tr("%1 is not a column; the nearest is %2")
                         .arg(quoted(word), quoted(nearestWord(word, keys))));
}

QString storedWord(const QString &word)
{
    const TrialField *row = findTrialField(word);
    return row && hasTranslatedSymbol(*row) ? row->key : word;
}

QString shownWord(const QString &word)
{
    // A symbol of several words, such as "T of B", would read as a product.
    const TrialField *row = findTrialField(word);
    return row && hasTranslatedSymbol(*row) && !row->symbol.contains(u' ') ? row->symbol : word;
}

} // namespace pendula
