#pragma once

#include "app/scene/Parameter.h"

namespace pendula {

[[nodiscard]] AssignmentDraft::Range typedRange(const HiddenValue &value);

/// The assignment as it would be typed.
[[nodiscard]] AssignmentDraft draftOf(const Assignment &assignment);

/// What the draft asks of `scene`. Throws InputError with a sentence that names the field.
[[nodiscard]] Assignment assignmentOf(const AssignmentDraft &draft, const Scene &scene);

/// Sets a question's tolerance from text such as `0.01`, `5 mm` or `2%`. Throws InputError.
void readTolerance(Question &question, const QString &typed, bool decimalComma);

} // namespace pendula
