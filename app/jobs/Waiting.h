#pragma once

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

namespace pendula {

/// Handles this thread's events until one of them makes `isDone` true.
template <typename Predicate>
void handleEventsUntil(Predicate isDone)
{
    // On Windows, a call that has delivered a queued signal still waits for one more event.
    QAbstractEventDispatcher *dispatcher = QAbstractEventDispatcher::instance();
    const QObject scope;
    QObject::connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, &scope, [&] {
        if (isDone())
            dispatcher->wakeUp();
    });
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace pendula
