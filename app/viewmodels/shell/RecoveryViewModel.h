#pragma once

#include "app/model/SceneOpener.h"
#include "app/model/storage/Recovery.h"

#include <QQmlEngine>

namespace pendula {

/// The list of work that can be recovered, the news that there is some, and the offer to go on with
/// it.
class RecoveryViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool hasNews READ hasNews NOTIFY newsChanged)
    Q_PROPERTY(QList<QString> titles READ titles NOTIFY listed)
    Q_PROPERTY(QList<QString> details READ details NOTIFY listed)
    Q_PROPERTY(QString terms READ terms CONSTANT)

public:
    RecoveryViewModel(Recovery &recovery, SceneOpener &opener, QObject *parent);

    [[nodiscard]] bool hasNews() const { return m_recovery.hasNews(); }
    [[nodiscard]] QStringList titles() const;
    /// Whose it is, its time, and how much work it has.
    [[nodiscard]] QStringList details() const;
    /// What is kept, and for how long.
    [[nodiscard]] static QString terms();

    /// Fills the list. The user has then had the news.
    Q_INVOKABLE void list();
    Q_INVOKABLE void dismissNews() { m_recovery.markSeen(); }
    /// What it displaces is kept in turn, so there is nothing to ask.
    Q_INVOKABLE void recover(int index)
    {
        m_opener.resume(recoveredContent(m_entries.at(index).file));
    }
    Q_INVOKABLE void clear();

    // The answers to begunWorkOffered. The blank copy is open already.
    Q_INVOKABLE void goOn() { m_opener.resume(m_begun); }
    Q_INVOKABLE void startAfresh() { m_recovery.markSeen(recoveryCopyOf(m_begun)); }

signals:
    void newsChanged();
    void listed();
    /// `details` are as those of the list.
    void begunWorkOffered(const QString &details);

private:
    Recovery &m_recovery;
    SceneOpener &m_opener;
    QList<Recovery::Entry> m_entries;
    Document::Content m_begun;
};

} // namespace pendula
