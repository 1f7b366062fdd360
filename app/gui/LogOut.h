#pragma once

namespace pendula {

/// Makes the signals of a log-out, a shutdown or Ctrl+C end the event loop, with no question, so
/// that what is open is stored and no half-written export is left. A second one ends the program
/// at once. Call it once there is an application.
void endQuietlyOnSignals();

} // namespace pendula
