#pragma once

#include "app/model/Workspace.h"

namespace pendula {

/// The settings and the measurements of the present, less all that an assignment hides. An
/// instrument gives what it shows, if it is out, and a stopped watch gives that only once. With no
/// gate, the period is the watch's time over the swings in it.
/// After a change in mid-swing the starting angles and rates no longer describe the motion, and are
/// left out too.
[[nodiscard]] Trial takeTrial(const Workspace &workspace);

/// Adds that to the notebook, as one undo step, and gives it. The first goes on a graph as well.
Trial recordTrial(Workspace &workspace);

/// Adds the scene's fit as a trial, unless it is one already, and gives a sentence that says which.
/// Throws InputError.
QString recordFit(Workspace &workspace);

} // namespace pendula
