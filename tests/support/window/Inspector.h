#pragma once

#include "tests/support/window/Driver.h"

namespace pendula {

/// Searches the real item tree for what overlaps, is cut off, or cannot be reached.
/// If PENDULA_PICTURES names a folder, it saves a picture of each stop there.
class Inspector : public Driver
{
    Q_OBJECT

protected:
    /// These are a phone, a tablet, and three projectors.
    static QList<QSize> sizes();
    void inspect(const QString &stop);
    /// Turns to each pane, if they are behind tabs.
    void inspectPanes(const QString &stop);
    /// Is called for each text that is seen.
    virtual void inspectWords(const QString & /*text*/) {}
    void complain(const QString &fault, const QQuickItem *item = nullptr);
    void verifyNoFaults();

private:
    void inspectControls(const QList<QQuickItem *> &controls);
    void inspectOverlaps(QList<QQuickItem *> texts, const QList<QQuickItem *> &controls);
    void inspectText(const QQuickItem &text);

    QString m_stop;
    QStringList m_faults;
};

} // namespace pendula
