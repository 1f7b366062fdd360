#pragma once

#include "app/features/marking/HandIns.h"
#include "app/features/marking/QuestionPairs.h"
#include "app/tables/CellTable.h"

#include <QHash>

namespace pendula {

struct MarkedAnswer {
    QString reply; ///< For people; empty if there is none.
    QString truth; ///< It is worded for people, and is empty unless the question is scored.
    bool earnsMark = false;
    int tries = 0;
    bool isAfterReveal = false;
    bool isPractice = false; ///< The pupil's copy could reveal its answer.
};

/// One row of the table of marks.
struct MarkedWork {
    QString path;
    QString name;
    QString group;
    std::optional<int> score; ///< None if it could not be marked.
    /// `ok`, or what is wrong: `damaged`, `another assignment`, `not a hand-in`, `duplicate`,
    /// `unknown group` or `other version`, then a colon and the cause.
    QString status;
    int reveals = 0;
    QList<MarkedAnswer> answers; ///< One for each question, if it has a score.
    QString conclusion;
    std::shared_ptr<const SceneFile> file; ///< Null if it cannot be read.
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

    [[nodiscard]] const QList<MarkedWork> &rows() const { return m_rows; }
    [[nodiscard]] QList<Question> questions() const { return m_questions.values(); }
    [[nodiscard]] int outOf() const;
    /// Says which questions were only practice, if any were.
    [[nodiscard]] QString practiceText() const;
    [[nodiscard]] CellTable table() const;

private:
    void markOne(const HandIn &handIn);
    /// Empty if `scene` has this assignment.
    [[nodiscard]] QString differenceOf(const Scene &scene, bool asksTheSame) const;
    /// Gives the reason if some of the marks are in doubt.
    QString score(MarkedWork &work, const QList<QuestionPair> &pairs) const;

    Scene m_teacher;
    QMap<int, Question> m_questions;
    QMap<int, Scene> m_setUps; ///< For each question whose answer is a parameter
    QList<MarkedWork> m_rows;
    QHash<QString, HandIn> m_firsts; ///< By pupil
};

} // namespace pendula
