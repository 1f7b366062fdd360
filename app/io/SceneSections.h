#pragma once

#include "app/io/Json.h"
#include "app/scene/Scene.h"

namespace pendula {

// The sections of a scene file besides its parameters. Each reader throws InputError.

/// An object of parameters as sorted texts of the form `KEY=VALUE`, each of which is valid.
[[nodiscard]] QStringList readSettings(const QJsonValue &json);
[[nodiscard]] QJsonObject settingsJson(const QStringList &settings);

[[nodiscard]] QStringList notebookLayoutKeys();
[[nodiscard]] NotebookLayout readNotebookLayout(const JsonFields &fields);
[[nodiscard]] QJsonObject toJson(const NotebookLayout &layout);
[[nodiscard]] Notebook readNotebook(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const Notebook &notebook);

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

[[nodiscard]] Measured readMeasured(const QJsonValue &json);
/// It must have a record.
[[nodiscard]] QJsonObject toJson(const Measured &measured);

[[nodiscard]] KeptRun readKeptRun(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const KeptRun &run);

/// An error names the step.
[[nodiscard]] Lesson readLesson(const QJsonValue &json);

} // namespace pendula
