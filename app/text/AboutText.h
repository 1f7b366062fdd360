#pragma once

#include <QStringList>

namespace pendula {

// An experiment's text is plain paragraphs with a little markup. One that starts with "# " is a
// heading, and one between $$ and $$ is an equation. Within a paragraph, $L_1$ is a symbol and
// **period** is a new term. Everything else is shown as it is written.

inline constexpr int mostParagraphs = 60;
inline constexpr int longestParagraph = 2000;

/// Splits a text at its blank lines. Throws InputError if it is past the limits above.
[[nodiscard]] QStringList paragraphsOf(const QString &text);

/// These two are empty for a paragraph of another kind.
[[nodiscard]] QString headingOf(const QString &paragraph);
[[nodiscard]] QString equationOf(const QString &paragraph);

/// Gives a paragraph as HTML, in which the only tags are those for its symbols and terms.
[[nodiscard]] QString htmlOf(const QString &paragraph);

} // namespace pendula
