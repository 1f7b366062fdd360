#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace pendula {

/// Without letter case, accents or apostrophes.
[[nodiscard]] inline QString folded(const QString &text)
{
    static const QRegularExpression marks(R"([\p{Mn}'’])");
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().remove(marks);
}

/// Whether each word of `search` is somewhere in `texts`, whatever its letter case or accents.
[[nodiscard]] inline bool isFoundIn(const QStringList &texts, const QString &search)
{
    const QStringList words = folded(search).simplified().split(u' ', Qt::SkipEmptyParts);
    const QString all = words.isEmpty() ? QString() : folded(texts.join(u' '));
    return std::ranges::all_of(words, [&](const QString &word) { return all.contains(word); });
}

} // namespace pendula
