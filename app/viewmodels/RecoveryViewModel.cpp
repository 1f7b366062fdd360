#include "app/viewmodels/RecoveryViewModel.h"

#include "app/model/Work.h"
#include "app/scene/Text.h"

namespace pendula {

RecoveryViewModel::RecoveryViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&recovery(), &Recovery::changed, this, &RecoveryViewModel::newsChanged);
    connect(&workspace.notices, &Notices::begunWorkFound, this, [this](const DatedContent &work) {
        m_begun = work.content;
        emit begunWorkOffered(keptWorkText(keepsakeOf(work.content), work.time));
    });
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
        details << keptWorkText(entry.file, entry.time);
    return details;
}

QString RecoveryViewModel::terms()
{
    return tr("Hand-ins, and work that was in no file when something took its "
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
