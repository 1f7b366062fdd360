#include "app/viewmodels/marking/PupilMarksViewModel.h"

#include "app/text/Lists.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "app/viewmodels/marking/MarkList.h"

namespace pendula {

QString PupilMarksViewModel::title() const
{
    const MarkedWork shown = work();
    if (!m_marker || !shown.score)
        return {};
    return tr("%1: %2 / %3")
        .arg(shown.shownName(), settingText(*shown.score), QString::number(m_marker->outOf()));
}

QStringList PupilMarksViewModel::asks() const
{
    if (!m_marker || !work().score)
        return {};
    QStringList asks;
    for (const Question &question : m_marker->questions())
        asks << QString::number(asks.size() + 1) + ". " + inUsersLanguage(question.ask);
    return asks << tr("Conclusion");
}

QStringList PupilMarksViewModel::replies() const
{
    return listOf(parts(), [](const MarkedAnswer &answer) {
        return answer.reply.isEmpty() ? "—" : answer.reply;
    });
}

QStringList PupilMarksViewModel::details() const
{
    QStringList details;
    for (const MarkedAnswer &answer : parts())
        details << markDetailOf(answer, m_marker && m_marker->isWorthAMark(details.size()));
    return details;
}

QList<int> PupilMarksViewModel::choices() const
{
    return listOf(parts(), [](const MarkedAnswer &answer) {
        if (answer.truth.isEmpty() && !answer.isFreeText)
            return -1;
        return answer.given ? 1 + qRound(2 * *answer.given) : 0;
    });
}

void PupilMarksViewModel::choose(int part, int choice)
{
    m_preferences.setTeachersMark(parts().at(part).key,
                                  choice == 0 ? QString() : QString::number((choice - 1) / 2.0));
}

void PupilMarksViewModel::setComment(const QString &comment)
{
    if (work().score && comment != this->comment())
        m_preferences.setTeachersMark(work().key, comment);
}

QList<MarkedAnswer> PupilMarksViewModel::parts() const
{
    const MarkedWork shown = work();
    return shown.score ? shown.answers + QList{shown.conclusion} : QList<MarkedAnswer>();
}

int PupilMarksViewModel::neighbour(int direction) const
{
    for (int row = m_row + direction; m_marker && row >= 0 && row < m_marker->rows().size();
         row += direction) {
        if (m_marker->rows()[row].score)
            return row;
    }
    return -1;
}

} // namespace pendula
