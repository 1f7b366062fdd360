#include "app/features/marking/Marking.h"

#include "app/features/classwork/Groups.h"
#include "app/features/classwork/LessonSteps.h"
#include "app/scene/QuestionWords.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/Lists.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QCryptographicHash>
#include <QDir>

namespace pendula {
namespace {

/// A script may look for `word`, so it is in no other language.
QString statusOf(const char *word, const QString &cause)
{
    return word + (": " + cause);
}

QString truthText(const Question &question, const Scene &scene)
{
    const std::optional<double> right = question.rightAnswer(scene);
    if (!right)
        return {};
    return question.wantsNumber()
               ? withUnit(settingText(*right), question.unit)
               : shownPartOf(question, question.options.value(static_cast<int>(*right) - 1));
}

/// Teachers' marks are stored under these, so never change what goes into one.
QString markKeyOf(const QStringList &parts)
{
    return QCryptographicHash::hash(parts.join(u'\x1f').toUtf8(), QCryptographicHash::Sha256)
        .left(12)
        .toHex();
}

} // namespace

std::optional<double> MarkedAnswer::mark() const
{
    if (given)
        return given;
    if (!truth.isEmpty())
        return earnsMark ? 1 : 0;
    return isFreeText && reply.trimmed().isEmpty() ? std::optional(0.0) : std::nullopt;
}

QString MarkedWork::shownName() const
{
    if (!sender.name.isEmpty())
        return sender.name;
    return name.isEmpty() ? QFileInfo(path).fileName() : name;
}

Marker::Marker(const SceneFile &teacher)
    : m_teacher(teacher.scene), m_title(m_teacher.classwork.assignment.title.isEmpty()
                                            ? teacher.title
                                            : m_teacher.classwork.assignment.title),
      m_questions(m_teacher.classwork.questions())
{
    if (m_teacher.classwork.assignment.isPupilsCopy())
        throw InputError(Text::tr("That is a pupils’ copy. Marking needs the teacher’s own file"));
    if (m_teacher.classwork.assignment.isEmpty() && m_teacher.classwork.lesson.isEmpty())
        throw InputError(Text::tr("The teacher’s file has no assignment and no lesson"));
    for (const auto &[slot, question] : m_questions.asKeyValueRange()) {
        if (!question.answerKey.isEmpty())
            m_setUps[slot] = sceneOfQuestion(m_teacher, slot);
    }
    apply({});
}

void Marker::apply(const TeachersMarks &marks)
{
    m_worthAMark = listOf(m_questions.values(), &Question::isScored) << false;
    for (MarkedWork &work : m_rows) {
        if (!work.score)
            continue;
        work.comment = marks.value(work.key).toString();
        work.isLeftOut = marks.value(work.leftOutKey).toBool();
        work.score = 0;
        for (qsizetype part = 0; part <= work.answers.size(); ++part) {
            MarkedAnswer &answer =
                part < work.answers.size() ? work.answers[part] : work.conclusion;
            const QVariant given = marks.value(answer.key);
            answer.given = given.toString().isEmpty()
                               ? std::nullopt
                               : std::optional(std::clamp(given.toDouble(), 0.0, 1.0));
            m_worthAMark[part] = m_worthAMark[part] || (answer.given && work.counts());
            *work.score += answer.mark().value_or(0);
        }
    }
}

bool Marker::awaitsTheTeacher(const MarkedWork &work) const
{
    for (qsizetype part = 0; part < m_worthAMark.size() && work.score; ++part) {
        if (m_worthAMark[part] && !work.part(part).mark())
            return true;
    }
    return false;
}

QString Marker::practiceText() const
{
    QStringList numbers;
    for (int index = 0; index < m_questions.size(); ++index) {
        if (std::ranges::any_of(m_rows, [index](const MarkedWork &work) {
                return work.answers.value(index).isPractice;
            }))
            numbers << QString::number(index + 1);
    }
    if (numbers.isEmpty())
        return {};
    return (numbers.size() == 1
                ? Text::tr("Question %1 is practice, since pupils could reveal its answer.")
                : Text::tr("Questions %1 are practice, since pupils could reveal their answers."))
        .arg(numbers.join(", "));
}

void Marker::mark(const QString &path)
{
    for (const HandIn &handIn : readHandIns(path))
        markOne(handIn);
}

void Marker::markOne(const HandIn &handIn)
{
    MarkedWork &work = m_rows.emplace_back(MarkedWork{
        .path = handIn.path, .status = "ok", .file = handIn.file, .sender = senderOf(handIn.path)});
    if (!handIn.file) {
        work.status = statusOf(handIn.isDamaged ? "damaged" : "not a hand-in", handIn.cause);
        return;
    }
    const Scene &scene = handIn.file->scene;
    const auto &[given, lesson, progress] = scene.classwork;
    work.name = printable(progress.name);
    work.group = printable(given.group);
    const std::optional<QList<QuestionPair>> pairs = pairQuestions(m_teacher, scene);
    if (const QString difference = differenceOf(scene, pairs.has_value()); !difference.isEmpty()) {
        work.status = statusOf("another assignment", difference);
        return;
    }
    if (work.name.isEmpty() && progress.replies.isEmpty()) {
        work.status = statusOf("not a hand-in", Text::tr("it has no name and no answers"));
        return;
    }

    // Namesakes, and partners who send one file each, are told apart by what the platform says.
    const QString id = work.sender.id.isEmpty() ? progress.pupilId : work.sender.id;
    const QString author = plainGroupCode(work.name) + u' ' + plainGroupCode(work.group);
    QList<HandIn> &earlier = m_earlier[author + u' ' + id + work.sender.name];
    const auto fileOf = [](const HandIn &other) { return QFileInfo(other.path).fileName(); };
    for (const HandIn &other : std::as_const(earlier)) {
        if (other.file->scene.classwork.progress == progress
            && other.file->scene.notebook == scene.notebook) {
            work.status = statusOf("duplicate", Text::tr("the same as %1").arg(fileOf(other)));
            return;
        }
    }
    if (!earlier.isEmpty() && !work.name.isEmpty())
        work.status =
            statusOf("duplicate",
                     Text::tr("%1 has this name, with other work").arg(fileOf(earlier.first())));
    earlier << handIn;
    if (!m_teacher.classwork.assignment.admits(work.group))
        work.status = statusOf("unknown group", Text::tr("its code is not on the list"));
    work.reveals = std::max(progress.reveals, given.revealed ? 1 : 0);
    const QString whose =
        markKeyOf({author, progress.pupilId, given.title, given.draw(),
                   identitiesOf(scene.classwork.questions().values()).join(u' ')});
    work.conclusion = {.reply = progress.conclusion,
                       .isFreeText = true,
                       .key = markKeyOf({whose, progress.conclusion})};
    work.key = markKeyOf({work.conclusion.key, progress.replies.values().join(u'\x1e'),
                          QString::number(scene.notebook.trials.size())});
    work.leftOutKey = markKeyOf({work.key, work.sender.id, work.sender.name});
    QString doubt = score(work, *pairs, whose);
    if (!m_teacher.classwork.assignment.draw().isEmpty() && given.terms && !given.isPupilsCopy())
        doubt = Text::tr("it was not done in a copy that you handed out");
    if (!doubt.isEmpty() && work.status == "ok")
        work.status = statusOf("other version", doubt);
}

QString Marker::differenceOf(const Scene &scene, bool asksTheSame) const
{
    const Assignment &given = scene.classwork.assignment;
    const Assignment &set = m_teacher.classwork.assignment;
    if (given.isEmpty() && scene.classwork.lesson.isEmpty())
        return Text::tr("it has no assignment and no lesson");
    if (given.title != set.title && !given.title.isEmpty())
        return Text::tr("it is called %1").arg(quoted(given.title));
    if (!asksTheSame)
        return Text::tr("it asks other questions");
    if (given.title != set.title || given.hidden != set.hidden)
        return Text::tr("its title or its hidden values differ");
    // A lesson's steps change even what is locked.
    for (const QString &key : m_teacher.classwork.lesson.isEmpty() ? set.locked : QStringList()) {
        const Parameter &row = parameter(key);
        if (row.isOfSetup() && std::ranges::count(set.hidden, key, &HiddenValue::key) == 0
            && row.field.get(scene) != row.field.get(m_teacher))
            return Text::tr("it differs in a locked setting: %1").arg(row.label);
    }
    return {};
}

QString Marker::score(MarkedWork &work, const QList<QuestionPair> &pairs,
                      const QString &whose) const
{
    const Assignment &given = work.file->scene.classwork.assignment;
    const LessonProgress &progress = work.file->scene.classwork.progress;
    const QList<int> setSlots = m_questions.keys();
    QStringList doubts;
    for (const QuestionPair &pair : pairs) {
        Scene scene = m_setUps.value(setSlots[work.answers.size()]);
        scene.classwork.assignment.group = work.group;
        scene.classwork.assignment.terms = AssignmentTerms{.draw = given.draw()};
        drawHiddenValues(scene);
        MarkedAnswer answer{
            .truth = truthText(pair.set, scene),
            .tries = progress.tries(pair.slot),
            .isAfterReveal = progress.afterReveal.contains(pair.slot),
            .isPractice = given.isPractice(pair.set),
            .isFreeText = pair.set.isFreeText,
            .key = markKeyOf({whose,
                              QString::number(pair.slot < 0 ? -1 - work.answers.size() : pair.slot),
                              progress.replies.value(pair.slot)})};
        bool isSure = pair.isSure;
        if (progress.replies.contains(pair.slot)) {
            const QString own = progress.replies[pair.slot];
            const std::optional<QString> reply = pair.translated(own);
            const bool wasTold =
                answer.isAfterReveal
                && std::ranges::count(given.hidden, pair.set.answerKey, &HiddenValue::key) > 0;
            answer.reply = reply ? pair.set.replyText(*reply) : pair.asked.replyText(own);
            answer.earnsMark = reply && !wasTold
                               && pair.set.judgeStored(*reply, scene) == Question::Verdict::Right;
            isSure = isSure && reply;
        }
        work.answers << answer;
        if (!isSure)
            doubts << (pair.slot < 0 ? Text::tr("question %1 was not asked")
                                     : Text::tr("question %1 was asked differently"))
                          .arg(work.answers.size());
    }
    work.score =
        static_cast<double>(std::ranges::count(work.answers, true, &MarkedAnswer::earnsMark));
    return doubts.join(", ");
}

CellTable Marker::table() const
{
    QStringList names{"file", "name", "group", "score", "out_of", "status", "reveals"};
    for (int number = 1; number <= m_questions.size(); ++number) {
        for (const char *part : {"_answer", "_true", "_mark", "_tries", "_after_reveal"})
            names << u'q' + QString::number(number) + part;
    }
    const bool marksConclusions = isWorthAMark(m_questions.size());
    CellTable table{names << "conclusion"};
    if (marksConclusions)
        table.headings << "conclusion_mark";
    for (const MarkedWork &work : m_rows) {
        const auto ifMarked = [&](double count) { return work.score ? count : NAN; };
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
                                       isWorthAMark(index) ? answer.mark().value_or(NAN) : NAN,
                                       ifMarked(answer.tries), ifMarked(answer.isAfterReveal)});
        }
        cells.emplace_back(work.conclusion.reply);
        if (marksConclusions)
            cells.emplace_back(work.conclusion.mark().value_or(NAN));
        table.rows << cells;
    }
    return table;
}

} // namespace pendula
