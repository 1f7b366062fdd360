#pragma once

#include <QTest>

#include <ctime>

/// Whether all threads of this program together use next to no processor time from 100 ms on.
inline bool fallsIdle()
{
    QTest::qSleep(100);
    const std::clock_t before = std::clock();
    QTest::qSleep(200);
    return std::clock() - before < CLOCKS_PER_SEC / 200;
}
