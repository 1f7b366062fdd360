#include "app/viewmodels/classwork/QuestionViewModel.h"

#include "app/features/classwork/Groups.h"
#include "app/features/classwork/Hints.h"
#include "app/scene/QuestionWords.h"
#include "app/text/Text.h"

namespace pendula {

void QuestionViewModel::answer(const QString &reply)
{
    const QString text = (isFreeText() ? reply : reply.trimmed()).left(maxProseLength);
    const QString refusal = refusalOf(tr("Answer"), [&] {
        if (text.isEmpty())
            std::ignore = m_question.judge(text, scene(), NumberStyle::ofField());
        if (!isFreeText())
            checkGroup(scene());
    });
    if (!refusal.isEmpty()) {
        m_wrong = true;
        m_feedback = refusal;
        emit judged();
        return;
    }
    // One that cannot be read is kept too, so that what is handed in is what the screen shows.
    LessonProgress progress = scene().classwork.progress;
    progress.answer(m_slot, text, isFreeText());
    document().note(progress);
    judge(true);
}

void QuestionViewModel::follow(int slot)
{
    const Question question = questionAt(slot);
    const bool isAnother = m_slot != slot || m_question != question;
    const QString reply = scene().classwork.progress.replies.value(slot);
    const QString group = scene().classwork.assignment.group + scene().classwork.assignment.draw();
    if (!isAnother && reply == m_reply && group == m_group)
        return;
    m_slot = slot;
    m_question = question;
    m_reply = reply;
    m_group = group;
    judge(false);
    if (isAnother)
        emit asked();
    emit replied();
}

Question QuestionViewModel::questionAt(int slot) const
{
    const Question question = scene().classwork.questions().value(slot);
    const std::optional<AssignmentTerms> &terms = scene().classwork.assignment.terms;
    return terms && !terms->checksAnswers ? question.withoutAnswer() : question;
}

void QuestionViewModel::judge(bool isJustTyped)
{
    using Verdict = Question::Verdict;
    m_feedback.clear();
    m_wrong = false;
    if (!m_reply.isEmpty() && !isFreeText()) {
        const Verdict verdict = m_question.judgeStored(m_reply, scene());
        m_wrong = verdict == Verdict::Wrong;
        m_feedback = m_wrong ? tr("Not yet.") + u' ' + hintOn(m_question, m_reply, scene())
                             : (verdict == Verdict::Right ? tr("Right.") : tr("Noted.")) + u' '
                                   + shownPartOf(m_question, m_question.explanation);
    }
    const auto refusalIn = [this](NumberStyle style) {
        return refusalOf(tr("Answer"), [&] {
            if (!m_reply.isEmpty())
                std::ignore = m_question.judge(m_reply, scene(), style);
        });
    };
    // An earlier reply may have been typed in another language, and is marked by that one's rules.
    const NumberStyle own = NumberStyle::ofField();
    const QString refusal = refusalIn(own);
    if (!refusal.isEmpty()
        && (isJustTyped || !refusalIn({.decimalComma = !own.decimalComma}).isEmpty())) {
        m_wrong = true;
        m_feedback = refusal;
    }
    if (scene().classwork.progress.afterReveal.contains(m_slot) && !isFreeText())
        m_feedback = m_feedback.trimmed() + u' ' + tr("(Given after the reveal.)");
    m_feedback = m_feedback.trimmed();
    emit judged();
}

} // namespace pendula
