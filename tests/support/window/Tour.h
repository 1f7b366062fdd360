#pragma once

#include "tests/support/window/Driver.h"

namespace pendula {

/// Visits every view, tab and dialog, and inspects the real item tree of each.
/// If PENDULA_PICTURES names a folder, it saves a picture of each there.
class Tour : public Driver
{
    Q_OBJECT

protected:
    static void addSizes();
    void tour();
    /// Is called for each text that is seen.
    virtual void inspectWords(const QString & /*text*/) {}
    void complain(const QString &fault, const QQuickItem *item = nullptr);

private:
    void inspect(const QString &stop);
    void inspectControls(const QList<QQuickItem *> &controls);
    void inspectOverlaps(QList<QQuickItem *> texts, const QList<QQuickItem *> &controls);
    void inspectText(const QQuickItem &text);
    void visitTabs(const QString &view, const QStringList &tabs, const QString &variant = {});
    void visitDialog(const QString &opener);

    QString m_stop;
    QStringList m_faults;
};

} // namespace pendula
