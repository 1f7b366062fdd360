#include "app/viewmodels/marking/MarkList.h"

#include "app/features/marking/ClassList.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include <QFileInfo>

namespace pendula {

QString markDetailOf(const MarkedAnswer &answer, bool isWorthAMark)
{
    QStringList parts;
    if (const std::optional<double> mark = answer.mark(); isWorthAMark && !mark)
        parts << Text::tr("not marked yet");
    else if (isWorthAMark)
        parts << (*mark == 0 ? Text::tr("no mark") : Text::tr("%1 mark").arg(settingText(*mark)));
    if (answer.given)
        parts << Text::tr("by you");
    if (!answer.truth.isEmpty())
        parts << Text::tr("true: %1").arg(answer.truth);
    if (answer.tries > 1 || (answer.tries == 1 && !answer.truth.isEmpty()))
        parts << triesText(answer.tries);
    if (answer.isAfterReveal)
        parts << Text::tr("after the reveal");
    if (answer.isPractice)
        parts << Text::tr("practice");
    return parts.join(" · ");
}

void MarkList::show(const std::optional<Marker> &marker)
{
    if (const int count = rowCount({}); marker && count > 0 && marker->rows().size() == count) {
        m_marker = marker;
        emit dataChanged(index(0), index(count - 1));
        return;
    }
    beginResetModel();
    m_marker = marker;
    endResetModel();
}

QHash<int, QByteArray> MarkList::roleNames() const
{
    return {{Texts, "texts"}, {Details, "details"}, {Faults, "faults"}, {IsScored, "isScored"}};
}

QVariant MarkList::data(const QModelIndex &index, int role) const
{
    if (!m_marker)
        return {};
    const MarkedWork &work = m_marker->rows().at(index.row());
    if (role == IsScored)
        return work.score.has_value();
    const bool isSound = work.status == "ok";
    QStringList texts{work.shownName(), work.group};
    QString sent = work.sender.letters + work.sender.stem;
    if (!work.name.isEmpty() && plainName(work.shownName()) != plainName(work.name))
        sent = Text::tr("signed %1").arg(work.name);
    if (!work.score && !work.sender.name.isEmpty())
        sent = QFileInfo(work.path).fileName();
    QStringList details{isSound || !work.score ? sent : work.status, QString()};
    QList<bool> faults{!isSound, false};
    const auto add = [&](const QString &text, const QString &detail, bool isFault) {
        texts << text;
        details << detail;
        faults << isFault;
    };
    if (work.score) {
        const QString revealed = work.reveals > 0 ? Text::tr("revealed") : QString();
        add(settingText(*work.score) + " / " + QString::number(m_marker->outOf()),
            work.isLeftOut ? Text::tr("left out") : revealed, work.reveals > 0 || work.isLeftOut);
        for (qsizetype part = 0; part <= work.answers.size(); ++part) {
            const MarkedAnswer &answer = work.part(part);
            const bool isWorthAMark = m_marker->isWorthAMark(part);
            add(answer.reply.isEmpty() && part < work.answers.size() ? "—" : answer.reply,
                markDetailOf(answer, isWorthAMark), isWorthAMark && answer.mark().value_or(0) == 0);
        }
    } else {
        add({}, work.status, true);
    }
    return role == Texts ? texts : (role == Details ? details : QVariant::fromValue(faults));
}

} // namespace pendula
