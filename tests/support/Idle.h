#pragma once

#include "app/jobs/WorkPool.h"

/// Whether all background work comes to an end. The limit only keeps a failing test from hanging.
inline bool fallsIdle()
{
    return pendula::workPool().waitForDone(60'000);
}
