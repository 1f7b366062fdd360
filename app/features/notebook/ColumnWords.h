#pragma once

#include "app/features/notebook/NotebookColumn.h"

namespace pendula {

// The words by which a formula or a file names what a trial holds.

/// For a key, or a symbol with or without its 1: length1, L₁, L1 or L. A symbol may be in English
/// or in the user's language. Throws InputError, naming the nearest key.
[[nodiscard]] const TrialField &namedTrialField(const QString &word);

/// For a file: the key in place of a symbol that differs between languages, and else `word`.
[[nodiscard]] QString storedWord(const QString &word);
/// For a heading: that symbol again, in the user's language.
[[nodiscard]] QString shownWord(const QString &word);

} // namespace pendula
