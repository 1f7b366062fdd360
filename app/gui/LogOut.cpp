#include "app/gui/LogOut.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace pendula {

void endQuietlyOnSignals()
{
#ifdef Q_OS_UNIX
    // Writing to a pipe is one of the few things that a signal's handler may do.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        std::signal(number, [](int caught) {
            std::signal(caught, SIG_DFL);
            std::ignore = write(ends[1], "", 1);
        });
    }
#endif
}

} // namespace pendula
