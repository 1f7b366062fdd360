#pragma once

#include "app/scene/parameters/Parameter.h"

namespace pendula {

/// One question as a teacher has typed it so far.
struct QuestionDraft {
    enum Kind { Number, Choice, FreeText };

    Kind kind = Number;
    QString ask;
    QString options; ///< One to a line
    int rightOption = -1;
    QString answer;
    QString answerKey; ///< A hidden value, which then stands in for `answer` and `unit`.
    QString unit;
    QString tolerance;
    QString hint;
    /// Of the scene's question that this is an edit of, and of its options. See identitiesOf().
    QString id;
    QStringList optionIds;
    bool wantsUncertainty = false;

    [[nodiscard]] QStringList optionList() const;
    bool operator==(const QuestionDraft &) const = default;
};

/// An assignment as a teacher has typed it so far, which need not make sense yet.
struct AssignmentDraft {
    struct Range {
        QString from;
        QString to;
        bool operator==(const Range &) const = default;
    };

    QString instructions;
    QString groups;
    QStringList locked;
    QMap<QString, Range> hidden;
    QString title;
    QList<QuestionDraft> questions;
    bool hidesPeriod = false;

    bool operator==(const AssignmentDraft &) const = default;
};

[[nodiscard]] AssignmentDraft::Range typedRange(const HiddenValue &value);

/// The assignment as it would be typed.
[[nodiscard]] AssignmentDraft draftOf(const Assignment &assignment);

/// What the draft asks of `scene`. Throws InputError with a sentence that names the field.
[[nodiscard]] Assignment assignmentOf(const AssignmentDraft &draft, const Scene &scene);

/// Sets a question's tolerance from text such as `0.01`, `5 mm` or `2%`. Throws InputError.
void readTolerance(Question &question, const QString &typed, bool decimalComma);

} // namespace pendula
