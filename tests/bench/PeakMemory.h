#pragma once

#include <QFile>

/// The most that has been resident, in MB; 0 where the system does not say.
inline double peakMemory()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}
