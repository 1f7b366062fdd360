#pragma once

#include "app/features/marking/HandIns.h"
#include "app/features/marking/QuestionPairs.h"
#include "app/features/marking/Sender.h"
#include "app/tables/CellTable.h"

#include <QHash>
#include <QVariantMap>

namespace pendula {

/// The marks and comments that a teacher has given, by the keys below. Each key is a digest of the
/// pupil and of what was written, so a mark comes back with the same work under any file name, and
/// not with a changed reply.
using TeachersMarks = QVariantMap;

struct MarkedAnswer {
    QString reply; ///< For people; empty if there is none.
    QString truth; ///< It is worded for people, and is empty unless the question is scored.
    bool earnsMark = false;
    int tries = 0;
    bool isAfterReveal = false;
    bool isPractice = false; ///< The pupil's copy could reveal its answer.
    bool isFreeText = false;
    QString key;
    std::optional<double> given; ///< The teacher's own mark, from 0 to 1.

    /// None for a prediction, and for text that the teacher has not marked. No text earns nothing.
    [[nodiscard]] std::optional<double> mark() const;
};

/// One row of the table of marks.
struct MarkedWork {
    QString path;
    QString name;
    QString group;
    std::optional<double> score; ///< None if it could not be marked.
    /// `ok`, or what is wrong: `damaged`, `another assignment`, `not a hand-in`, `duplicate`,
    /// `unknown group` or `other version`, then a colon and the cause.
    QString status;
    int reveals = 0;
    QList<MarkedAnswer> answers; ///< One for each question, if it has a score.
    MarkedAnswer conclusion;
    std::shared_ptr<const SceneFile> file; ///< Null if it cannot be read.
    Sender sender;
    QString key; ///< Its comment is under this.
    QString leftOutKey;
    QString comment;
    bool isLeftOut = false; ///< Of the gradebook and the feedback.

    [[nodiscard]] bool isInDoubt() const
    {
        return status != "ok" && !status.startsWith("duplicate");
    }

    /// What the platform says counts for more than what a pupil typed.
    [[nodiscard]] QString shownName() const;
    [[nodiscard]] bool counts() const { return score && !isLeftOut; }
    /// A question's answer, counted from 0, and after the last of them the conclusion.
    [[nodiscard]] const MarkedAnswer &part(qsizetype index) const
    {
        return index < answers.size() ? answers[index] : conclusion;
    }
};

/// Marks hand-ins by the teacher's file. Of a pupil's file it believes only what the pupil gave,
/// and which hand-out it is.
class Marker
{
public:
    /// Throws InputError if `teacher` sets no work, or is a pupils' copy.
    explicit Marker(const SceneFile &teacher);

    /// Adds a row, whatever is at `path`; for a zip, one for each file in it.
    void mark(const QString &path);
    void markOne(const HandIn &handIn);
    /// Puts the teacher's marks on all rows so far, in place of any earlier ones.
    void apply(const TeachersMarks &marks);

    /// The assignment's own, or else the file's; it may be empty.
    [[nodiscard]] const QString &title() const { return m_title; }
    [[nodiscard]] const QList<MarkedWork> &rows() const { return m_rows; }
    [[nodiscard]] QList<Question> questions() const { return m_questions.values(); }
    /// Whether a part of the work is worth a mark, as MarkedWork::part counts them. Free text is,
    /// once the teacher has marked anyone's.
    [[nodiscard]] bool isWorthAMark(qsizetype part) const { return m_worthAMark.value(part); }
    [[nodiscard]] int outOf() const { return static_cast<int>(m_worthAMark.count(true)); }
    /// Whether that work has free text that is worth a mark, and has none yet.
    [[nodiscard]] bool awaitsTheTeacher(const MarkedWork &work) const;
    /// Says which questions were only practice, if any were.
    [[nodiscard]] QString practiceText() const;
    [[nodiscard]] CellTable table() const;

private:
    /// Empty if `scene` has this assignment.
    [[nodiscard]] QString differenceOf(const Scene &scene, bool asksTheSame) const;
    /// Gives the reason if some of the marks are in doubt.
    QString score(MarkedWork &work, const QList<QuestionPair> &pairs, const QString &whose) const;

    Scene m_teacher;
    QString m_title;

    QMap<int, Question> m_questions;
    QMap<int, Scene> m_setUps; ///< For each question whose answer is a parameter
    QList<MarkedWork> m_rows;
    QList<bool> m_worthAMark;
    QHash<QString, QList<HandIn>> m_earlier; ///< By pupil
};

} // namespace pendula
