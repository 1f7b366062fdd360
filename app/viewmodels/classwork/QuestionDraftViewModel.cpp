#include "app/viewmodels/classwork/QuestionDraftViewModel.h"

namespace pendula {

QuestionDraft QuestionDraftViewModel::asked() const
{
    QuestionDraft asked = m_asked;
    asked.ask = m_ask;
    asked.answer = m_answer;
    asked.answerKey = m_answerKey;
    asked.unit = m_unit;
    asked.tolerance = m_tolerance;
    asked.hint = m_hint;
    return asked;
}

void QuestionDraftViewModel::setOptions(const QString &options)
{
    if (std::exchange(m_asked.options, options) == options)
        return;
    QStringList list = m_asked.optionList();
    const QList<int> earlierPlaces = placesIn(list, m_settled.optionList());
    m_asked.optionIds.clear();
    for (const int place : earlierPlaces)
        m_asked.optionIds << m_settled.optionIds.value(place);
    const bool hadRight = m_settled.rightOption >= 0;
    m_asked.rightOption =
        hadRight ? static_cast<int>(earlierPlaces.indexOf(m_settled.rightOption)) : -1;
    // On the way, a line that is being typed may be like another, or a line be cut to be pasted.
    if (list.removeDuplicates() == 0 && (!hadRight || m_asked.rightOption >= 0))
        m_settled = m_asked;
    emit changed();
}

void QuestionDraftViewModel::setRightOption(int option)
{
    m_asked.rightOption = option;
    m_settled = m_asked;
    emit changed();
}

} // namespace pendula
