#include "app/viewmodels/LessonViewModel.h"

#include "app/io/Presets.h"
#include "app/scene/Error.h"

namespace pendula {

LessonViewModel::LessonViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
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

void LessonViewModel::answer(const QString &reply)
{
    if (judge(reply)) {
        Scene edited = scene();
        edited.progress.replies[step()] = reply.trimmed();
        document().edit(EditKind::Look, edited);
    }
    emit replied();
}

bool LessonViewModel::judge(const QString &reply)
{
    using Verdict = Question::Verdict;
    try {
        const Verdict verdict = question().judge(reply, scene(), NumberStyle::ofField());
        m_wrong = verdict == Verdict::Wrong;
        const QString word = verdict == Verdict::Right ? tr("Right.") : tr("Noted.");
        m_feedback = (m_wrong ? tr("Not yet.") + u' ' + question().hint
                              : word + u' ' + question().explanation)
                         .trimmed();
        return true;
    } catch (const InputError &error) {
        m_wrong = true;
        m_feedback = tr("Answer: %1.").arg(error.message());
        return false;
    }
}

void LessonViewModel::sumUp()
{
    m_recapQuestions.clear();
    m_recapReplies.clear();
    for (int index = 0; index < stepCount() && step() == stepCount() - 1; ++index) {
        const std::optional<Question> &asked = m_lesson.steps[index].question;
        if (!asked)
            continue;
        const QString reply = m_progress.replies.value(index);
        QString verdict = "%1";
        try {
            // A parameter may have changed since it was the answer, so it proves no reply wrong.
            int setUpAt = index;
            while (setUpAt > 0 && !m_lesson.steps[setUpAt].settings)
                --setUpAt;
            const auto judged =
                asked->judge(reply, sceneAtStep(scene(), setUpAt), NumberStyle::ofField());
            if (judged == Question::Verdict::Right)
                verdict = tr("%1 (right)");
            else if (judged == Question::Verdict::Wrong
                     && (asked->answerKey.isEmpty() || scene().assignment.locks(asked->answerKey)))
                verdict = tr("%1 (not right yet)");
        } catch (const InputError &) { // NOLINT(bugprone-empty-catch): it then has no verdict.
        }
        m_recapQuestions << QString::number(index + 1) + ". " + asked->ask;
        m_recapReplies << (reply.isEmpty() ? tr("No reply") : verdict.arg(asked->replyText(reply)));
    }
}

void LessonViewModel::refresh()
{
    const bool another = m_lesson != scene().lesson || step() != scene().progress.step;
    if (!another && m_progress == scene().progress)
        return;
    m_lesson = scene().lesson;
    m_progress = scene().progress;
    m_feedback.clear();
    m_wrong = false;
    if (!reply().isEmpty())
        judge(reply());
    sumUp();
    if (another)
        emit stepChanged();
    emit replied();
}

} // namespace pendula
