#include "app/viewmodels/marking/MarkList.h"

#include "app/text/Text.h"

#include <QFileInfo>

namespace pendula {
namespace {

QString detailOf(const MarkedAnswer &answer)
{
    QStringList parts;
    if (!answer.truth.isEmpty())
        parts << (answer.earnsMark ? Text::tr("1 mark") : Text::tr("no mark"))
              << Text::tr("true: %1").arg(answer.truth);
    if (answer.tries > 1 || (answer.tries == 1 && !answer.truth.isEmpty()))
        parts << triesText(answer.tries);
    if (answer.isAfterReveal)
        parts << Text::tr("after the reveal");
    if (answer.isPractice)
        parts << Text::tr("practice");
    return parts.join(" · ");
}

} // namespace

void MarkList::show(const QList<MarkedWork> &rows, int outOf)
{
    beginResetModel();
    m_rows = rows;
    m_outOf = outOf;
    endResetModel();
}

QHash<int, QByteArray> MarkList::roleNames() const
{
    return {{Texts, "texts"}, {Details, "details"}, {Faults, "faults"}};
}

QVariant MarkList::data(const QModelIndex &index, int role) const
{
    const MarkedWork &work = m_rows.at(index.row());
    const bool isSound = work.status == "ok";
    QStringList texts{work.name.isEmpty() ? QFileInfo(work.path).fileName() : work.name,
                      work.group};
    QStringList details{isSound || !work.score ? QString() : work.status, QString()};
    QList<bool> faults{!isSound, false};
    const auto add = [&](const QString &text, const QString &detail, bool isFault) {
        texts << text;
        details << detail;
        faults << isFault;
    };
    if (work.score) {
        add(QString::number(*work.score) + " / " + QString::number(m_outOf),
            work.reveals > 0 ? Text::tr("revealed") : QString(), work.reveals > 0);
        for (const MarkedAnswer &answer : work.answers)
            add(answer.reply.isEmpty() ? "—" : answer.reply, detailOf(answer),
                !answer.truth.isEmpty() && !answer.earnsMark);
        add(work.conclusion, {}, false);
    } else {
        add({}, work.status, true);
    }
    return role == Texts ? texts : (role == Details ? details : QVariant::fromValue(faults));
}

} // namespace pendula
