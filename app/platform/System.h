#pragma once

#include <QString>

#include <cstdio>

namespace pendula {

/// How many threads may share one piece of work.
[[nodiscard]] int usableCores();

/// Makes the calling thread, which is not the window's, give way to that.
void giveWayToTheWindow();

// These three are for programs with a command line, and so not for a browser.
/// For a program that opens no window. Call it before there is an application object.
void useNoDisplay();
/// Makes the standard output pass on every byte as it is, with no change to line ends.
void useBinaryOutput();
[[nodiscard]] bool isTerminal(FILE *stream);

/// Whether a file that was opened or saved can be read again later. A browser only hands over a
/// copy, and takes a download.
[[nodiscard]] bool filesStayInReach();

/// Is told, on any thread, of each file that has been written for the user.
void deliverFile(const QString &path);

} // namespace pendula
