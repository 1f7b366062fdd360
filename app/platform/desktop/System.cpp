#include "app/platform/System.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pendula {

int usableCores()
{
    return QThread::idealThreadCount();
}

void giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    // Qt's low priority does nothing on Linux, where each thread has a niceness of its own instead.
    // Threads and programs that this one starts inherit it.
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

bool filesStayInReach()
{
    return true;
}

void deliverFile(const QString & /*path*/) {}

} // namespace pendula
