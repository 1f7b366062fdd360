#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// How one of the teacher's questions was put to a pupil, whose copy may be of an earlier wording
/// or in another language.
struct QuestionPair {
    Question set;   ///< The teacher's
    Question asked; ///< The pupil's
    int slot = -1;  ///< In the pupil's scene; −1 if it was not asked.
    /// False if nothing but its place says that the two are one question.
    bool isSure = false;

    /// The pupil's reply, as it would be given to the teacher's question. None for an option which
    /// that no longer has.
    [[nodiscard]] std::optional<QString> translated(const QString &reply) const;
};

/// One for each of the teacher's questions, in order. None if the pupil's are other questions.
///
/// A question is known by its identity; see identitiesOf(). That of a built-in lesson is its step,
/// and the lesson is known by its outline: which steps ask, and in what form.
[[nodiscard]] std::optional<QList<QuestionPair>> pairQuestions(const Scene &teacher,
                                                               const Scene &pupil);

} // namespace pendula
