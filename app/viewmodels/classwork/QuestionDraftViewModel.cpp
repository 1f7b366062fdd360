#include "app/viewmodels/classwork/QuestionDraftViewModel.h"

namespace pendula {

QuestionDraft QuestionDraftViewModel::draft() const
{
    QuestionDraft question = m_draft;
    question.ask = m_ask;
    question.answer = m_answer;
    question.answerKey = m_answerKey;
    question.unit = m_unit;
    question.tolerance = m_tolerance;
    question.hint = m_hint;
    question.wantsUncertainty = m_wantsUncertainty;
    return question;
}

void QuestionDraftViewModel::setOptions(const QString &options)
{
    if (std::exchange(m_draft.options, options) == options)
        return;
    QStringList list = m_draft.optionList();
    const QList<int> earlierPlaces = placesIn(list, m_settled.optionList());
    m_draft.optionIds.clear();
    for (const int place : earlierPlaces)
        m_draft.optionIds << m_settled.optionIds.value(place);
    const bool hadRight = m_settled.rightOption >= 0;
    m_draft.rightOption =
        hadRight ? static_cast<int>(earlierPlaces.indexOf(m_settled.rightOption)) : -1;
    // On the way, a line that is being typed may be like another, or a line be cut to be pasted.
    if (list.removeDuplicates() == 0 && (!hadRight || m_draft.rightOption >= 0))
        m_settled = m_draft;
    emit changed();
}

void QuestionDraftViewModel::setRightOption(int option)
{
    m_draft.rightOption = option;
    m_settled = m_draft;
    emit changed();
}

} // namespace pendula
