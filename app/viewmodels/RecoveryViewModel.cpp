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
    for (const Recovery::Entry &entry : m_entries) {
        const QString group = printable(entry.file.scene.assignment.group);
        QStringList parts{printable(entry.file.scene.progress.name),
                          group.isEmpty() ? group : tr("Group %1").arg(group),
                          QLocale().toString(entry.time, QLocale::ShortFormat),
                          workText(entry.file)};
        parts.removeAll(QString());
        details << parts.join(" · ");
    }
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
