#pragma once

#include "tests/support/window/Inspector.h"

namespace pendula {

/// Visits and inspects every kind of pane, every page of the panel, and every dialog.
class Tour : public Inspector
{
    Q_OBJECT

protected:
    static void addSizes();
    void tour();

private:
    void visitTheSandbox();
    void visitTheChaosTools();
    void visitReadings();
    void visitTheInstruments();
    void visitClasswork();
    void visitPages(const QString &stop, const QStringList &pages);
    void visitDialog(const QString &opener);
};

} // namespace pendula
