#pragma once

#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The list of work that can be recovered, the news that there is some, and the offer to go on with
/// it.
class RecoveryViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool hasNews READ hasNews NOTIFY newsChanged)
    Q_PROPERTY(QList<QString> titles READ titles NOTIFY listed)
    Q_PROPERTY(QList<QString> details READ details NOTIFY listed)
    Q_PROPERTY(QString terms READ terms CONSTANT)

public:
    RecoveryViewModel(Workspace &workspace, QObject *parent);

    [[nodiscard]] bool hasNews() const { return recovery().hasNews(); }
    [[nodiscard]] QStringList titles() const;
    /// Whose it is, its time, and how much work it has.
    [[nodiscard]] QStringList details() const;
    /// What is kept, and for how long.
    [[nodiscard]] static QString terms();

    /// Fills the list. The user has then had the news.
    Q_INVOKABLE void list();
    Q_INVOKABLE void dismissNews() { recovery().markSeen(); }
    /// What it displaces is kept in turn, so there is nothing to ask.
    Q_INVOKABLE void recover(int index)
    {
        workspace().resume(recoveredContent(m_entries.at(index).file));
    }
    Q_INVOKABLE void clear();

    // The answers to begunWorkOffered. The blank copy is open already.
    Q_INVOKABLE void goOn() { workspace().resume(m_begun); }
    Q_INVOKABLE void startAfresh() { recovery().markSeen(keepsakeOf(m_begun)); }

signals:
    void newsChanged();
    void listed();
    /// `details` are as those of the list.
    void begunWorkOffered(const QString &details);

private:
    [[nodiscard]] Recovery &recovery() const { return workspace().recovery; }

    QList<Recovery::Entry> m_entries;
    Document::Content m_begun;
};

} // namespace pendula
