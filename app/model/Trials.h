#pragma once

#include "app/model/Workspace.h"

namespace pendula {

/// The settings and the measurements of the present, less all that an assignment hides.
/// After a change in mid-swing the starting angles and rates no longer describe the motion, and are
/// left out too.
[[nodiscard]] Trial takeTrial(const Workspace &workspace);

} // namespace pendula
