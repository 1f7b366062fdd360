#include "app/platform/System.h"

#include <QFile>
#include <QThread>

#include <emscripten.h>

namespace pendula {

int usableCores()
{
    // Each thread is a worker with some megabytes of its own, which an iPad can ill spare.
    return std::min(QThread::idealThreadCount(), 4);
}

void giveWayToTheWindow() {} // A browser sees to that.

bool filesStayInReach()
{
    return false;
}

void deliverFile(const QString &path)
{
    // clang-format off
    MAIN_THREAD_EM_ASM({
        const path = UTF8ToString($0);
        pendulaHost.download(path.split("/").pop(), FS.readFile(path));
    }, path.toUtf8().constData());
    // clang-format on
    QFile::remove(path);
}

} // namespace pendula
