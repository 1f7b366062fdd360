#include "app/viewmodels/LessonViewModel.h"

#include "app/io/Presets.h"

namespace pendula {

LessonViewModel::LessonViewModel(Workspace &workspace, QObject *parent)
    : QuestionViewModel(workspace, parent)
{
    connect(&document(), &Document::sceneChanged, this, &LessonViewModel::refresh);
    connect(&document(), &Document::replaced, this, &LessonViewModel::stepChanged);
    refresh();
}

QStringList LessonViewModel::titles()
{
    QStringList titles;
    for (const Preset &lesson : lessons())
        titles << lesson.file.title;
    return titles;
}

QStringList LessonViewModel::summaries()
{
    QStringList summaries;
    for (const Preset &lesson : lessons())
        summaries << tr("Age %1 · %2")
                         .arg(lesson.file.scene.lesson.age, lesson.file.scene.lesson.summary);
    return summaries;
}

QStringList LessonViewModel::tabs() const
{
    QStringList tabs;
    for (const LessonStep &each : m_lesson.steps)
        tabs << each.tab;
    return tabs;
}

void LessonViewModel::sumUp()
{
    m_recapQuestions.clear();
    m_recapReplies.clear();
    for (int index = 0; index < stepCount() && step() == stepCount() - 1; ++index) {
        const Question asked = questionAt(index);
        if (asked.ask.isEmpty())
            continue;
        const QString reply = m_progress.replies.value(index);
        const auto judged = asked.judgeStored(
            reply, asked.answerKey.isEmpty() ? scene() : sceneOfQuestion(scene(), index));
        QString verdict = "%1";
        // A parameter may have changed since it was the answer, so it proves no reply wrong.
        if (judged == Question::Verdict::Right)
            verdict = tr("%1 (right)");
        else if (judged == Question::Verdict::Wrong
                 && (asked.answerKey.isEmpty() || scene().assignment.locks(asked.answerKey)))
            verdict = tr("%1 (not right yet)");
        m_recapQuestions << QString::number(m_recapQuestions.size() + 1) + ". " + asked.ask;
        m_recapReplies << (reply.isEmpty() ? tr("No reply") : verdict.arg(asked.replyText(reply)));
    }
}

void LessonViewModel::refresh()
{
    const bool another = m_lesson != scene().lesson || step() != scene().progress.step;
    const bool hasReplied = m_progress.replies != scene().progress.replies;
    m_lesson = scene().lesson;
    m_progress = scene().progress;
    follow(m_lesson.isEmpty() ? -1 : step());
    if (!another && !hasReplied)
        return;
    sumUp();
    if (another)
        emit stepChanged();
    emit summedUp();
}

} // namespace pendula
