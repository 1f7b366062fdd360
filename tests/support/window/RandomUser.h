#pragma once

#include "tests/support/window/Driver.h"
#include "tests/support/window/Reader.h"

#include <QRandomGenerator>

namespace pendula {

/// Uses the window at random, and knows of it only what a screen reader is told. It writes each
/// step to a file before it takes it, so that a crash or a hang leaves them too.
class RandomUser : public Driver
{
    Q_OBJECT

protected:
    void begin(int seed);
    void note(const QString &step);
    /// The seed, and the last steps.
    [[nodiscard]] QString story() const;

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    QString anyLink();
    /// False if no such button or tab is there.
    bool tapButton(const QString &name);

    void tapAnything();
    void dragAnything();
    void pressAnyKey();
    /// It leaves some fields half typed.
    void typeAnything();
    /// Takes the few steps that lead to a result, which chance alone would seldom find.
    void runAnErrand();
    /// Cancels a file dialog, and brings back a window that has closed.
    void comeBack();

private:
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[below(std::ssize(list))];
    }

    QPoint anyPoint() { return {below(window()->width()), below(window()->height())}; }
    /// Scrolls to a control with one of these roles, and notes its name after `deed`.
    std::optional<QPoint> aimAt(const QList<QAccessible::Role> &roles, const QString &deed);
    void tap(QPoint point, bool byFinger);
    void fillIn(const QString &name, const QString &text);

    QRandomGenerator m_random;
    int m_seed = 0;
    QStringList m_steps;
    QFile m_log;
    QHash<QString, int> m_uses; ///< By a control's name
};

} // namespace pendula
