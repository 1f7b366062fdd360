#pragma once

#include <QString>

namespace pendula {

/// How many threads may share one piece of work.
[[nodiscard]] int usableCores();

/// Makes the calling thread, which is not the window's, give way to that.
void giveWayToTheWindow();

/// Whether a file that was opened or saved can be read again later. A browser only hands over a
/// copy, and takes a download.
[[nodiscard]] bool filesStayInReach();

/// Is told, on any thread, of each file that has been written for the user.
void deliverFile(const QString &path);

} // namespace pendula
