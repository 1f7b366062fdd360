#pragma once

#include "app/model/Workspace.h"

namespace pendula {

/// Lets a browser's Back and Forward bring back what was open at each entry of the tab's history.
/// What they displace is kept as when anything else is opened.
void followHistory(Workspace &workspace);

} // namespace pendula
