#pragma once

#include "app/features/classwork/AssignmentDraft.h"
#include "app/text/Json.h"

namespace pendula {

// Lessons, assignments and a pupil's progress in a scene file. The readers throw InputError.

[[nodiscard]] Question readQuestion(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const Question &question);

[[nodiscard]] Assignment readAssignment(const QJsonValue &json);
/// Holds the ranges and the group code, and never a value drawn from them.
[[nodiscard]] QJsonObject toJson(const Assignment &assignment);

[[nodiscard]] AssignmentDraft readDraft(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const AssignmentDraft &draft);

/// `moreQuestions` are those of an assignment.
[[nodiscard]] LessonProgress readProgress(const QJsonValue &json, const Lesson &lesson,
                                          qsizetype moreQuestions = 0);
[[nodiscard]] QJsonObject toJson(const LessonProgress &progress);

/// An error names the step.
[[nodiscard]] Lesson readLesson(const QJsonValue &json);

} // namespace pendula
