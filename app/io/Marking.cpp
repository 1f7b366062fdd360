#include "app/io/Marking.h"

#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QDirIterator>

namespace pendula {
namespace {

/// A script may look for `word`, so it is in no other language.
QString statusOf(const char *word, const QString &cause)
{
    return word + (": " + cause);
}

bool asksTheSame(const Question &one, const Question &other)
{
    return one.ask == other.ask && one.options == other.options && one.unit == other.unit
           && one.isFreeText == other.isFreeText;
}

QString truthText(const Question &question, const Scene &scene)
{
    const std::optional<double> right = question.rightAnswer(scene);
    if (!right)
        return {};
    return question.wantsNumber() ? withUnit(settingText(*right), question.unit)
                                  : question.options.value(static_cast<int>(*right) - 1);
}

} // namespace

Marker::Marker(const SceneFile &teacher)
    : m_teacher(teacher.scene), m_questions(questionsOf(m_teacher))
{
    if (m_teacher.assignment.isPupilsCopy())
        throw InputError(Text::tr("That is a pupils’ copy. Marking needs the teacher’s own file"));
    if (m_teacher.assignment.isEmpty() && m_teacher.lesson.isEmpty())
        throw InputError(Text::tr("The teacher’s file has no assignment and no lesson"));
    for (const auto &[slot, question] : m_questions.asKeyValueRange()) {
        if (!question.answerKey.isEmpty())
            m_setUps[slot] = sceneOfQuestion(m_teacher, slot);
    }
}

int Marker::outOf() const
{
    return static_cast<int>(std::ranges::count_if(m_questions, &Question::isScored));
}

void Marker::mark(const QString &path)
{
    MarkedWork &work = m_rows.emplace_back(MarkedWork{.path = path, .status = "ok"});
    Scene scene;
    try {
        scene = readSceneAt(path).scene;
    } catch (const InputError &error) {
        work.status = statusOf("damaged", error.message());
        return;
    }
    work.name = printable(scene.progress.name);
    work.group = printable(scene.assignment.group);
    if (const QString difference = differenceOf(scene); !difference.isEmpty()) {
        work.status = statusOf("another assignment", difference);
        return;
    }
    if (work.name.isEmpty() && scene.progress.replies.isEmpty()) {
        work.status = statusOf("not a hand-in", Text::tr("it has no name and no answers"));
        return;
    }

    const QString pupil = plainGroupCode(work.name) + u' ' + plainGroupCode(work.group);
    if (!m_firsts.contains(pupil)) {
        m_firsts[pupil] = {QFileInfo(path).fileName(), scene};
    } else if (const auto &[file, first] = m_firsts[pupil];
               first.progress == scene.progress && first.notebook == scene.notebook) {
        work.status = statusOf("duplicate", Text::tr("the same as %1").arg(file));
        return;
    } else if (!work.name.isEmpty()) {
        work.status =
            statusOf("duplicate", Text::tr("%1 has this name, with other work").arg(file));
    }
    if (!m_teacher.assignment.admits(work.group))
        work.status = statusOf("unknown group", Text::tr("its code is not on the list"));
    work.reveals = std::max(scene.progress.reveals, scene.assignment.revealed ? 1 : 0);
    work.conclusion = scene.progress.conclusion;
    score(work, scene.progress);
}

QString Marker::differenceOf(const Scene &scene) const
{
    const Assignment &given = scene.assignment;
    const Assignment &set = m_teacher.assignment;
    if (given.isEmpty() && scene.lesson.isEmpty())
        return Text::tr("it has no assignment and no lesson");
    if (given.title != set.title && !given.title.isEmpty())
        return Text::tr("it is called %1").arg(quoted(given.title));
    const QMap<int, Question> asked = questionsOf(scene);
    if (asked.keys() != m_questions.keys() || !std::ranges::equal(asked, m_questions, asksTheSame))
        return Text::tr("it asks other questions");
    if (given.title != set.title || given.hidden != set.hidden)
        return Text::tr("its title or its hidden values differ");
    // A lesson's steps change even what is locked.
    for (const QString &key : m_teacher.lesson.isEmpty() ? set.locked : QStringList()) {
        const Parameter &row = parameter(key);
        if (row.overridable && std::ranges::count(set.hidden, key, &HiddenValue::key) == 0
            && row.field.get(scene) != row.field.get(m_teacher))
            return Text::tr("it differs in a locked setting: %1").arg(row.label);
    }
    return {};
}

void Marker::score(MarkedWork &work, const LessonProgress &progress) const
{
    int marks = 0;
    for (const auto &[slot, question] : m_questions.asKeyValueRange()) {
        Scene scene = m_setUps.value(slot);
        scene.assignment.group = work.group;
        drawHiddenValues(scene);
        MarkedAnswer answer{.truth = truthText(question, scene),
                            .tries = progress.tries(slot),
                            .isAfterReveal = progress.afterReveal.contains(slot)};
        if (progress.replies.contains(slot)) {
            const QString reply = progress.replies[slot];
            const QList<HiddenValue> &hidden = m_teacher.assignment.hidden;
            const bool wasTold =
                answer.isAfterReveal
                && std::ranges::find(hidden, question.answerKey, &HiddenValue::key) != hidden.end();
            answer.reply = question.replyText(reply);
            answer.earnsMark =
                !wasTold && question.judgeStored(reply, scene) == Question::Verdict::Right;
        }
        marks += answer.earnsMark ? 1 : 0;
        work.answers << answer;
    }
    work.score = marks;
}

void Marker::writeCsv(QIODevice &device, CsvStyle style) const
{
    QByteArrayList names{"file", "name", "group", "score", "out_of", "status", "reveals"};
    for (int number = 1; number <= m_questions.size(); ++number) {
        for (const char *part : {"_answer", "_true", "_mark", "_tries", "_after_reveal"})
            names << 'q' + QByteArray::number(number) + part;
    }
    CsvTable table(device, names << "conclusion", style);
    for (const MarkedWork &work : m_rows) {
        const auto ifMarked = [&](int count) { return work.score ? double(count) : NAN; };
        std::vector<CsvTable::Cell> cells{QDir::toNativeSeparators(work.path),
                                          work.name,
                                          work.group,
                                          ifMarked(work.score.value_or(0)),
                                          ifMarked(outOf()),
                                          work.status,
                                          ifMarked(work.reveals)};
        for (int index = 0; index < m_questions.size(); ++index) {
            const MarkedAnswer answer = work.answers.value(index);
            cells.insert(cells.end(), {answer.reply, answer.truth,
                                       answer.truth.isEmpty() ? NAN : double(answer.earnsMark),
                                       ifMarked(answer.tries), ifMarked(answer.isAfterReveal)});
        }
        cells.emplace_back(work.conclusion);
        table.addCells(cells);
    }
}

QStringList handInsAt(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        QStringList found;
        for (QDirIterator entry(path, {"*.pendula"}, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();)
            found << entry.next();
        // By name without the suffix, so that "Ana" comes before "Ana (1)".
        std::ranges::sort(found, {}, [](const QString &file) { return file.chopped(8).toLower(); });
        files << (QFileInfo(path).isDir() ? found : QStringList(path));
    }
    return files;
}

} // namespace pendula
