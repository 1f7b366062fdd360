#include "app/viewmodels/RecoveryViewModel.h"

#include "app/model/Work.h"
#include "app/scene/Text.h"

namespace pendula {

RecoveryViewModel::RecoveryViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&recovery(), &Recovery::changed, this, &RecoveryViewModel::newsChanged);
}

QStringList RecoveryViewModel::titles() const
{
    QStringList titles;
    for (const Recovery::Entry &entry : m_entries)
        titles << printable(entry.file.title).left(120);
    return titles;
}

QStringList RecoveryViewModel::details() const
{
    QStringList details;
    for (const Recovery::Entry &entry : m_entries)
        details << tr("%1 · %2").arg(QLocale().toString(entry.time, QLocale::ShortFormat),
                                     workText(entry.file));
    return details;
}

QString RecoveryViewModel::terms()
{
    return tr("Trials, replies and assignments that were in no file when something took their "
              "place. They are kept for %1 days, up to %2 MB in all, and anyone who shares this "
              "login can open them.")
        .arg(Recovery::keptDays)
        .arg(Shelf::capacity() / 1'000'000);
}

void RecoveryViewModel::list()
{
    m_entries = recovery().entries();
    recovery().markSeen();
    emit listed();
}

void RecoveryViewModel::clear()
{
    recovery().clear();
    list();
}

} // namespace pendula
