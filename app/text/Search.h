#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace pendula {

/// Whether each word of `search` is somewhere in `texts`, whatever its letter case or accents.
[[nodiscard]] inline bool isFoundIn(const QStringList &texts, const QString &search)
{
    const auto plain = [](const QString &text) {
        static const QRegularExpression marks(R"(\p{Mn}|['’])");
        return text.normalized(QString::NormalizationForm_KD).remove(marks).toCaseFolded();
    };
    const QStringList words = plain(search).simplified().split(u' ', Qt::SkipEmptyParts);
    const QString all = words.isEmpty() ? QString() : plain(texts.join(u' '));
    return std::ranges::all_of(words, [&](const QString &word) { return all.contains(word); });
}

} // namespace pendula
