#pragma once

#include "app/scene/Question.h"

#include <QMap>
#include <QStringList>

namespace pendula {

struct Parameter;

inline constexpr int maxGroupCodeLength = 40;
inline constexpr int maxGroups = 1000;
inline constexpr int maxInstructionsLength = 4000;
inline constexpr int maxTitleLength = 200;
inline constexpr int maxQuestions = 30;

/// A parameter whose value each group has to find.
struct HiddenValue {
    QString key;
    double min; ///< SI
    double max;

    /// The same on every machine, whatever the code's letter case or spacing. It has three
    /// significant digits, where the range leaves room for that. `draw` is the hand-out's.
    [[nodiscard]] double drawnFor(const QString &group, const QString &draw = {}) const;

    bool operator==(const HiddenValue &) const = default;
};

/// The rules of an assignment that is to be marked. Under them a reveal and a reply are final, and
/// trials stay with their group code.
struct AssignmentTerms {
    bool checksAnswers = true;
    bool allowsReveal = false;
    bool isPupilsCopy = false;
    /// In a pupils' copy, the digest of each of the class's codes, which may be names.
    QStringList codeDigests;
    /// Names the hand-out, and with the group code decides the hidden values. It is empty in a
    /// built-in lesson, and in all that was handed out in formats 1 and 2.
    QString draw;
    /// In a teacher's file, the draw of the next hand-out, once a key has been made for it.
    QString nextDraw;

    bool operator==(const AssignmentTerms &) const = default;
};

/// What a teacher has asked for, fixed and hidden. It keeps honest pupils honest, and no more.
struct Assignment {
    QString instructions;
    QStringList locked; ///< Parameter keys
    QList<HiddenValue> hidden;
    QString group;
    bool revealed = false;
    QStringList groups; ///< The codes of the class, for the teacher's key.
    QString title;
    QList<Question> questions;
    std::optional<AssignmentTerms> terms; ///< None in format 1.

    [[nodiscard]] bool isEmpty() const { return *this == Assignment(); }
    [[nodiscard]] bool isPupilsCopy() const { return terms && terms->isPupilsCopy; }
    [[nodiscard]] QString draw() const { return terms ? terms->draw : QString(); }
    /// Whether a pupil can be shown the answer to this question, if only in another copy.
    [[nodiscard]] bool isPractice(const Question &question) const;
    /// Whether `code` is on the class's list, or no list applies.
    [[nodiscard]] bool admits(const QString &code) const;
    [[nodiscard]] bool hidesAnything() const { return !revealed && !hidden.isEmpty(); }
    [[nodiscard]] bool hides(const QString &key) const;
    /// Lengths on the stage would give a hidden length away.
    [[nodiscard]] bool hidesALength() const;
    /// A hidden value is locked too.
    [[nodiscard]] bool locks(const QString &key) const
    {
        return locked.contains(key) || hides(key);
    }

    /// The teacher's part, without the group that a pupil has typed, or a reveal.
    [[nodiscard]] Assignment asSet() const
    {
        Assignment set = *this;
        set.group.clear();
        set.revealed = false;
        return set;
    }

    bool operator==(const Assignment &) const = default;
};

/// An assignment as a teacher has typed it so far, which need not make sense yet.
struct AssignmentDraft {
    struct Range {
        QString from;
        QString to;
        bool operator==(const Range &) const = default;
    };

    struct Asked {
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

        [[nodiscard]] QStringList optionList() const;
        bool operator==(const Asked &) const = default;
    };

    QString instructions;
    QString groups;
    QStringList locked;
    QMap<QString, Range> hidden;
    QString title;
    QList<Asked> questions;

    bool operator==(const AssignmentDraft &) const = default;
};

/// Alike for all ways of typing a code.
[[nodiscard]] QString plainGroupCode(const QString &code);
[[nodiscard]] QString digestOfGroupCode(const QString &code);

/// A name for a hand-out, which no other is likely to have.
[[nodiscard]] QString newDraw();

/// The codes in a typed list, or in a row or column from a spreadsheet. Those that draw the same
/// values count once. Throws InputError past the limits.
[[nodiscard]] QStringList readGroupCodes(const QString &text);

/// A length, a mass, gravity, or a number of the friction, the rods or the drive. A hidden angle
/// would be in plain sight.
[[nodiscard]] bool canBeHidden(const Parameter &row);

/// Gives the scene's hidden parameters, for A and B alike, the values of its group.
void drawHiddenValues(Scene &scene);

/// Moves the scene to another group. Throws InputError if its terms forbid that.
void changeGroup(Scene &scene, const QString &code);

} // namespace pendula
