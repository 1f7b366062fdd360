#pragma once

#include "app/scene/Question.h"

#include <QMap>
#include <QStringList>

namespace pendula {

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
    bool hidesPeriod =
        false; ///< No instrument or theory gives it, so pupils have to time the swings.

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

/// Alike for all ways of typing a code.
[[nodiscard]] QString plainGroupCode(const QString &code);
[[nodiscard]] QString digestOfGroupCode(const QString &code);

} // namespace pendula
