#include "app/platform/System.h"

#include <QThread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef __MINGW32__
#include <cmath>

/// In place of MinGW's own, which multiplies out a whole power in doubles, and so makes 10⁻³ a
/// little more than 0.001.
extern "C" double pow(double base, double power)
{
    return static_cast<double>(powl(base, power));
}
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

void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // There it knows no fonts but those of one folder.
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
}

void useBinaryOutput()
{
#ifdef Q_OS_WIN
    _setmode(fileno(stdout), _O_BINARY);
#endif
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

bool filesStayInReach()
{
    return true;
}

void deliverFile(const QString & /*path*/) {}

} // namespace pendula
