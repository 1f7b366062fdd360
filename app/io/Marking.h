#pragma once

#include "app/io/CsvTable.h"
#include "app/io/SceneFile.h"

#include <QHash>

namespace pendula {

struct MarkedAnswer {
    QString reply; ///< For people; empty if there is none.
    QString truth; ///< The same; empty unless the question is scored.
    bool earnsMark = false;
    int tries = 0;
    bool isAfterReveal = false;
};

/// One row of the table of marks.
struct MarkedWork {
    QString path;
    QString name;
    QString group;
    std::optional<int> score; ///< None if it could not be marked.
    /// `ok`, or what is wrong: `damaged`, `another assignment`, `not a hand-in`, `duplicate` or
    /// `unknown group`, then a colon and the cause.
    QString status;
    int reveals = 0;
    QList<MarkedAnswer> answers; ///< One for each question, if it has a score.
    QString conclusion;
};

/// Marks hand-ins by the teacher's file. Of a pupil's file it believes only what the pupil gave.
class Marker
{
public:
    /// Throws InputError if `teacher` sets no work, or is a pupils' copy.
    explicit Marker(const SceneFile &teacher);

    /// Adds a row, whatever is at `path`.
    void mark(const QString &path);

    [[nodiscard]] const QList<MarkedWork> &rows() const { return m_rows; }
    [[nodiscard]] QList<Question> questions() const { return m_questions.values(); }
    [[nodiscard]] int outOf() const;
    void writeCsv(QIODevice &device, CsvStyle style) const;

private:
    /// Empty if `scene` has this assignment.
    [[nodiscard]] QString differenceOf(const Scene &scene) const;
    void score(MarkedWork &work, const LessonProgress &progress) const;

    Scene m_teacher;
    QMap<int, Question> m_questions;
    QMap<int, Scene> m_setUps; ///< For each question whose answer is a parameter
    QList<MarkedWork> m_rows;
    /// The first file of each pupil, and what it holds.
    QHash<QString, std::pair<QString, Scene>> m_firsts;
};

/// The files among `paths`, and in their order the scenes in each folder and in those below it.
[[nodiscard]] QStringList handInsAt(const QStringList &paths);

} // namespace pendula
